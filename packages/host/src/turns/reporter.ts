import type { EngineEvent, Reporter } from "@patchbay/engine";
import type { Grant } from "@patchbay/mcp";
import type { AgentRow, AgentUpdate } from "@patchbay/store";
import { failureFields, type Log } from "../log.ts";
import { runTool, type ToolScene } from "./run-tool.ts";

/** What a turn and its workers have used. */
export interface Spending {
  tokens: number;
  cost?: number;
}

export interface ReportScene extends ToolScene {
  messageId: string;
  /** The row's notes that this turn tells the model. */
  notes: string[];
  spending: Spending;
  grant: Grant;
  log: Log;
}

/** Stores and publishes what an engine reports: for the turn itself, or with `parentId` for one of its workers. */
export function createReporter(scene: ReportScene, parentId?: string): Reporter {
  const { chat, messageId, spending, grant, log } = scene;
  let untold = scene.notes.length;

  /** A turn goes on when its row fails. */
  const record = (update: (row: AgentRow) => AgentUpdate) =>
    chat.update(update).catch((error: unknown) => {
      log.warn({ agent: chat.id, ...failureFields(error) }, "Could not update a chat's row during its turn");
    });

  async function keep(entries: unknown[]): Promise<void> {
    await chat.store.history(chat.id).append(messageId, entries);
    // Only now are the notes safe: a turn that fails earlier leaves them for the next.
    const told = untold;
    untold = 0;
    if (told > 0) await record((row) => ({ notes: row.notes.slice(told) }));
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
        return parentId ? undefined : keep(event.entries);
      case "usage":
        spending.tokens += event.tokens;
        spending.cost = plus(spending.cost, event.cost);
        return record((row) => ({
          context: parentId ? undefined : event.context,
          cost: plus(row.cost, event.cost),
          turnSoFar: { messageId, servers: grant.offered().servers, ...spending },
        }));
    }
  }

  return { emit, runTool: (call, work) => runTool(scene, call, work, parentId) };
}

const plus = (sum: number | undefined, cost: number | undefined) =>
  cost === undefined ? sum : (sum ?? 0) + cost;
