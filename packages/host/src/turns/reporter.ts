import type { EngineEvent, Reporter } from "@patchbay/engine";
import { failureFields, type Log } from "../log.ts";
import { runTool, type ToolScene } from "./run-tool.ts";
import type { Spending } from "./spending.ts";

export interface ReportScene extends ToolScene {
  messageId: string;
  /** The row's notes that this turn tells the model. */
  notes: string[];
  spending: Spending;
  log: Log;
}

/** Stores and publishes what an engine reports: for the turn itself, or with `parentId` for one of its workers. */
export function createReporter(scene: ReportScene, parentId?: string): Reporter {
  const { chat, messageId, spending, log } = scene;
  let untold = scene.notes.length;

  async function keep(entries: unknown[], notesUntold = false): Promise<void> {
    await chat.store.history(chat.id).append(messageId, entries);
    if (notesUntold) return;
    // Only now are the notes safe: a turn that fails earlier leaves them for the next.
    const told = untold;
    untold = 0;
    if (told === 0) return;
    await chat
      .update((row) => ({ notes: row.notes.slice(told) }))
      .catch((error: unknown) =>
        log.warn(
          { agent: chat.id, ...failureFields(error) },
          "Could not drop the notes that a turn has told",
        ),
      );
  }

  async function emit(event: EngineEvent): Promise<void> {
    switch (event.type) {
      case "delta":
        return parentId ? undefined : chat.transcript.stream(event.id, event.kind, event.text);
      case "discard":
        return chat.transcript.discard(event.id);
      case "item":
        return void (await chat.transcript.put(event.id, event.body, { parentId }));
      case "history":
        return parentId ? undefined : keep(event.entries, event.notesUntold);
      case "usage":
        return spending.add({ ...event, context: parentId ? undefined : event.context });
    }
  }

  return { emit, runTool: (call, work) => runTool(scene, call, work, parentId) };
}
