import { type HostEvent, PatchbayError, type Phrase, phrase, phraseOf } from "@patchbay/contract";
import type { TurnOutcome } from "@patchbay/engine";
import { SqlError } from "@patchbay/store";
import { failureFields } from "@patchbay/system";
import { isUnderGrant } from "../approvals/rule-book.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { Message } from "../conversation/message.ts";
import { requireTrust } from "../engines/trust.ts";
import { HookSession } from "../hooks/session.ts";
import { EngineNotReady } from "./open-grant.ts";
import { type PrepareOptions, prepareTurn } from "./prepare-turn.ts";
import { transcriptQueue } from "./queue.ts";
import { Scheduler } from "./scheduler.ts";
import { Titling } from "./titling.ts";
import { TurnContext } from "./turn-context.ts";
import { storeEnd } from "./turn-end.ts";

export interface TurnRunnerOptions extends PrepareOptions {
  checkpoints: Checkpoints;
  /** Sets a new worktree up. */
  readiness: { beforeTurn(chat: Conversation, signal: AbortSignal): Promise<void> };
  opinions: { stop(chatId: string): Promise<void> };
  publish(event: HostEvent): void;
}

/** A scheduler that runs its turns in this host, and keeps its queue here. */
export function localScheduler(options: TurnRunnerOptions, conversation: Conversation): Scheduler {
  const { checkpoints, paths, log } = options;
  const session = new HookSession();
  const titling = new Titling(conversation, log);

  async function runEngine(context: TurnContext): Promise<TurnOutcome> {
    const steering = (): Promise<Message[]> =>
      scheduler.withQueue(async (queue) => {
        // In a turn that is about to fail, a message would go unanswered.
        if (queue.next()) await context.writes.stored;
        return queue.takeSteering();
      });
    await options.readiness.beforeTurn(conversation, context.signal);
    const { engine, runner, turn } = await prepareTurn(options, conversation, context, steering, session);
    if (engine.ownSettings) {
      const found = await engine.ownSettings(turn.workspace);
      const { row } = conversation;
      const isJob = Boolean(context.message.terms?.unattended) && isUnderGrant(row);
      turn.ownSettings = await requireTrust(options.trust, engine, turn, found, {
        worktree: row.worktree,
        isJob,
      });
      if (turn.permission !== "plan")
        await context.checkpoint.before({ during: engine.title }, context.signal);
    }
    titling.follow(turn, runner, scheduler);
    const outcome = await runner.run(turn, context.signal);
    await context.writes.stored;
    return outcome;
  }

  function explain(error: unknown): Phrase {
    if (error instanceof PatchbayError) return error.phrase;
    log.error({ agent: conversation.id, ...failureFields(error) }, "A turn failed");
    return error instanceof SqlError
      ? phrase("The turn stopped because its work could not be saved. {cause}", { cause: phraseOf(error) })
      : phrase("The turn stopped on an unexpected error ({kind}). The log is in {logs}.", {
          kind: failureFields(error).kind,
          logs: paths.logs,
        });
  }

  const scheduler = new Scheduler({
    queue: transcriptQueue(conversation.transcript),
    storeBeginning: (message, replaced) => conversation.beginTurn(message, replaced),
    storeEnd: (end, waits) =>
      storeEnd(conversation, end, waits).catch((error: unknown) => {
        log.warn({ agent: conversation.id, ...failureFields(error) }, "Could not store a turn's end");
        throw error;
      }),
    run(message) {
      const turn = new TurnContext(conversation, message, checkpoints.begin(conversation, message.id), log);
      const outcome = runEngine(turn).catch(
        (error: unknown): TurnOutcome =>
          turn.signal.aborted
            ? { outcome: "stopped" }
            : {
                outcome: "failed",
                reason: explain(error),
                engineFailed: error instanceof EngineNotReady || undefined,
              },
      );
      return { turn, ended: outcome.then((ending) => turn.finish(ending)) };
    },
    async endSession() {
      await Promise.all([titling.close(), options.opinions.stop(conversation.id)]);
      await session.end(conversation.row.selection);
    },
    async announce() {
      await conversation.reload().catch(() => {});
      conversation.announce();
    },
    announceEnd({ outcome, messageId }) {
      options.publish({ type: "turn-ended", id: conversation.id, outcome });
      checkpoints.ended(messageId);
    },
  });
  return scheduler;
}
