import { randomUUID } from "node:crypto";
import { type ItemBody, phrase, toStorableText } from "@patchbay/contract";
import { type Passage, Refusal, type Reporter, type TurnOutcome } from "@patchbay/engine";
import { SetupFailure } from "../setup-failure.ts";
import type { Memory } from "./memory.ts";
import { fitted, roomIn } from "./record.ts";
import type { WorkerTurn } from "./worker-turn.ts";

/** Runs a turn in a conversation of its own. */
type RunApart = (turn: WorkerTurn) => Promise<TurnOutcome & { report: string }>;

/** What a session lacks of the chat, made to fit. The engine itself summarizes, since the last one may be at its limit. */
export async function missedBy(memory: Memory, turn: WorkerTurn, runApart: RunApart): Promise<Passage[]> {
  const room = roomIn(memory);
  const missed = (await turn.missed?.({ room, whole: memory.behind })) ?? [];
  const id = randomUUID();
  const show = (state: Omit<ItemBody<"compaction">, "kind">) =>
    turn.emit({ type: "item", id, body: { kind: "compaction", partial: true, ...state } });

  const { passages, summary } = await fitted(missed, room, async (question) => {
    await show({ status: "running" });
    const ending = await runApart(summaryTurn(turn, question));
    if (ending.outcome === "done" && ending.report) return toStorableText(ending.report);
    const problem =
      "reason" in ending
        ? ending.reason
        : phrase("The model wrote no summary. Try again, or choose another model.");
    throw new SetupFailure(phrase("The conversation could not be summarized. {problem}", { problem }));
  });
  if (summary) await show({ status: "done", summary });
  return passages;
}

const refusal = "Only the summary is wanted. Use no tools.";
const refuse = () => Promise.reject(new Refusal(refusal));

/** It can call nothing and shows nothing. What it spends counts. */
function summaryTurn(parent: WorkerTurn, message: string): WorkerTurn {
  const unseen: Reporter = {
    async emit(event) {
      if (event.type === "step") await parent.emit(event);
      if (event.type === "usage") await parent.emit({ ...event, context: undefined });
    },
    runTool: async () => ({ content: [{ type: "text", text: refusal }], isError: true }),
  };
  return {
    ...parent,
    ...unseen,
    agentId: `${parent.agentId}/summary`,
    asWorker: { agent_id: "summary", agent_type: "summary" },
    message,
    attachments: [],
    earlier: [],
    notes: [],
    history: [],
    tools: [],
    hooks: undefined,
    servers: { offer: async () => ({ servers: [], tools: [] }), call: refuse },
    authorizeUnasked: refuse,
    worker: () => unseen,
  };
}
