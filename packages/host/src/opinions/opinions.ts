import { randomUUID } from "node:crypto";
import { join } from "node:path";
import {
  type AgentStart,
  defaultEngineModel,
  type ItemBody,
  mapStrings,
  PatchbayError,
  phrase,
  phraseOf,
  type Review,
  type ReviewFile,
  toStorableText,
  worded,
} from "@patchbay/contract";
import type { EngineTurn, WorkerOutcome } from "@patchbay/engine";
import { failureFields } from "@patchbay/system";
import type { TurnCheckpoint } from "@patchbay/workspace";
import type { Chat } from "../chats/chats.ts";
import type { Ready } from "../engines/worker-engine.ts";
import { countAside } from "../turns/aside-cost.ts";
import { TurnContext } from "../turns/turn-context.ts";
import { findingsIn } from "./findings.ts";
import { reviewRequest } from "./request.ts";
import { type ReviewerOptions, reviewerTurn } from "./reviewer-turn.ts";

type Opinion = ItemBody<"review">;
type Choice = Pick<AgentStart, "engine" | "model">;

const longestAnswer = 20_000;

/** A reviewer changes nothing, so there is nothing to undo. */
const noCheckpoint: TurnCheckpoint = { before: async () => async () => {}, finish: async () => undefined };

/** Second opinions on a chat's changes. One runs beside the chat's turns, and ends as a `review` item. */
export function createOpinions(options: ReviewerOptions) {
  const { engines, log } = options;
  /** By chat. `over` never rejects. */
  const running = new Map<string, { context: TurnContext; over: Promise<unknown> }>();

  /** Resolves once its item is stored. Whatever keeps it from starting is thrown, and leaves none. */
  async function begin(chat: Chat, context: TurnContext, choice: Choice, list: () => Promise<Review>) {
    const { conversation } = chat;
    const chosen = await engines.choose(choice);
    const engine = engines.named(chosen.engine);
    const ready = { engine, runner: await engine.prepare(chosen.model) };
    const [{ files, more = 0 }, turn] = await Promise.all([
      list(),
      reviewerTurn(options, conversation, context, ready),
    ]);
    if (files.length === 0) throw new PatchbayError("CONFLICT", phrase("No changes to review."));
    const request = reviewRequest(showable(files, turn));
    if (request.shown.length === 0)
      throw new PatchbayError(
        "CONFLICT",
        phrase("None of these files can be shown to a reviewer: each is secret, binary or too long."),
      );

    const item: Opinion = {
      kind: "review",
      reviewer: nameOf(ready),
      model: chosen.model,
      status: "running",
      findings: [],
      unconfined: engine.unconfined,
      leftOut: more + files.length - request.shown.length || undefined,
    };
    await conversation.transcript.put(context.message.id, item);
    return { ...ready, ...request, turn, item };
  }

  async function conclude(
    { conversation, scheduler }: Chat,
    context: TurnContext,
    { runner, turn, prompt, shown, item }: Awaited<ReturnType<typeof begin>>,
  ): Promise<void> {
    const { id } = context.message;
    const ended = await runner
      .work(turn, { id, prompt }, context.signal)
      .catch(
        (error: unknown): WorkerOutcome =>
          context.signal.aborted
            ? { outcome: "stopped", report: "" }
            : { outcome: "failed", reason: phraseOf(error), report: "" },
      );
    const { tokens = 0, cost, durationMs } = await context.finish(ended);
    await conversation.transcript.put(id, {
      ...item,
      ...verdictOf(ended, shown, turn),
      tokens,
      cost,
      durationMs,
    });
    await countAside(conversation, scheduler, { tokens, cost });
  }

  return {
    /** Returns the id of its item. `list` gives the diff. */
    async start(chat: Chat, choice: Choice, list: () => Promise<Review>): Promise<string> {
      const { id: chatId, row } = chat.conversation;
      if (running.has(chatId))
        throw new PatchbayError("CONFLICT", phrase("A review is running. Stop it or wait, then try again."));
      const message = { id: randomUUID(), text: "", terms: { unattended: true } };
      // The row tells of the chat's own turn, which may be running too.
      const apart = { id: chatId, row, update: async () => {}, announce() {} };
      const context = new TurnContext(apart, message, noCheckpoint, log);
      const begun = begin(chat, context, choice, list);
      const over = begun
        .then(
          (started) => conclude(chat, context, started),
          () => {},
        )
        .catch((error: unknown) =>
          log.warn({ agent: chatId, ...failureFields(error) }, "Could not store a review"),
        )
        .finally(() => running.delete(chatId));
      running.set(chatId, { context, over });
      await begun.catch((error: unknown) => over.then(() => Promise.reject(error)));
      return message.id;
    },

    /** Resolves once the reviewer has ended, and its item says so. */
    async stop(chatId: string): Promise<void> {
      const review = running.get(chatId);
      review?.context.stop();
      await review?.over;
    },
  };
}

/** Without the files that its tools would not read, and without known secrets in the rest. */
function showable(files: ReviewFile[], { workspace, maySearch, mask }: EngineTurn): ReviewFile[] {
  return files
    .filter(({ path, from = path }) =>
      [path, from].every((each) => maySearch(join(workspace, each), "content")),
    )
    .map((file) => ({ ...file, patch: mask(file.patch) }));
}

function nameOf({ engine: { name, title }, runner: { model } }: Ready): string {
  if (!model.startsWith(`${name}/`)) return model;
  const own = model.slice(name.length + 1);
  return own === defaultEngineModel ? title : `${title} · ${own}`;
}

function verdictOf(
  ended: WorkerOutcome,
  shown: ReviewFile[],
  { workspace, mask }: EngineTurn,
): Partial<Opinion> {
  if ("reason" in ended) return { status: "failed", ...worded("reason", mapStrings(ended.reason, mask)) };
  if (ended.outcome === "stopped") return { status: "stopped" };
  const answer = mask(ended.report);
  const findings = findingsIn(answer, shown, workspace);
  return findings
    ? { status: "done", findings }
    : { status: "unreadable", answer: toStorableText(answer.slice(0, longestAnswer)) };
}
