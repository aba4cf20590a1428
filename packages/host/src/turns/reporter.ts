import type { EngineEvent, Reporter, Telling } from "@patchbay/engine";
import type { Transcript } from "../conversation/transcript.ts";
import { type CallPorts, runTool } from "./run-tool.ts";

export interface ReporterPorts extends CallPorts {
  transcript: Pick<Transcript, "put" | "stream" | "discard">;
  addHistory(entries: unknown[], told: Telling | undefined, needs?: number): Promise<void>;
}

/** Stores and publishes what an engine reports: for the turn itself, or with `parentId` for one of its workers. */
export function createReporter(ports: ReporterPorts, parentId?: string): Reporter {
  const { context, transcript } = ports;
  const { writes } = context;

  async function emit(event: EngineEvent): Promise<void> {
    switch (event.type) {
      case "delta":
        await writes.stored;
        return parentId ? undefined : transcript.stream(event.id, event.kind, event.text);
      case "discard":
        await writes.stored;
        return transcript.discard(event.id);
      case "item":
        await writes.stored;
        return transcript.put(event.id, ports.mask.value(event.body), { parentId });
      case "history": {
        if (parentId) return;
        const stored = writes.add(() => ports.addHistory(event.entries, event.told, event.needs));
        // A hook can act at any point, and takes far longer than the write.
        return event.goesOn && !ports.hooks ? undefined : stored;
      }
      case "step":
        return context.step(event.priced);
      case "usage":
        return context.spending.add({ ...event, context: parentId ? undefined : event.context });
    }
  }

  return { emit, runTool: (call, work) => context.waitFor(runTool(ports, call, work, parentId)) };
}
