import type { Subagent } from "@patchbay/contract";
import {
  type ExternalTurn,
  type InWorker,
  narrowedCalls,
  narrowedServers,
  narrowingOf,
  roleOf,
} from "@patchbay/engine";

/** A chat's turn, or with these that of a worker which Patchbay starts. */
export interface WorkerTurn extends ExternalTurn {
  asWorker?: InWorker;
  /** What its subagent is told before the task. */
  role?: string[];
  /** Used if the engine offers it. */
  preferredModel?: string;
}

export async function workerTurn(
  parent: ExternalTurn,
  callId: string,
  prompt: string,
  subagent: Subagent | undefined,
): Promise<WorkerTurn> {
  const turn: WorkerTurn = {
    ...parent,
    ...parent.worker(callId, subagent?.name),
    agentId: `${parent.agentId}/${callId}`,
    asWorker: { agent_id: callId, agent_type: subagent?.name ?? "general-purpose" },
    // One that began with a slash would be taken for a command.
    message: `Your task:\n${prompt}`,
    attachments: [],
    earlier: [],
    notes: [],
    history: [],
    tools: parent.tools.filter(({ onlyFor }) => onlyFor !== "agent"),
    setup: { ...parent.setup, subagents: [] },
  };
  if (!subagent) return turn;

  const narrowing = narrowingOf(subagent);
  const mayWrite = ["edit", "write"].some((name) => narrowing.keepsTool({ name }));
  turn.tools = turn.tools.filter(narrowing.keepsTool);
  turn.servers = narrowedServers(turn.servers, narrowing);
  turn.runTool = narrowedCalls(turn.runTool, {
    // The engine's own tools cannot be taken away.
    refusal(access) {
      if (access.kind === "write" && !mayWrite) return "This worker cannot change files.";
      if (access.kind === "engine-tool" && !narrowing.keepsTool(access))
        return `This worker has no tool ${JSON.stringify(access.name)}.`;
      return narrowing.refusal(access);
    },
  });
  return { ...turn, role: await roleOf(subagent, turn), preferredModel: subagent.model };
}
