import { type HostEvent, PatchbayError } from "@patchbay/contract";
import type { Engine, ExternalOutcome, TurnOutcome } from "@patchbay/engine";
import { SqlError } from "@patchbay/store";
import type { Chat, ChatOptions } from "../chats/chat.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import { requireTrust } from "../engines/trust.ts";
import { failureFields } from "../log.ts";
import { type PrepareOptions, prepareTurn, type Run } from "./prepare-turn.ts";
import { receiptOf } from "./receipt.ts";
import { Spending } from "./spending.ts";

export interface TurnRunnerOptions extends PrepareOptions {
  engine: Engine;
  checkpoints: Checkpoints;
  publish(event: HostEvent): void;
}

/** Runs one turn to its end item, whatever fails on the way. */
export function createTurnRunner(options: TurnRunnerOptions): ChatOptions["runTurn"] {
  const { engines, mcp, checkpoints, paths, log } = options;

  async function play(run: Run): Promise<ExternalOutcome> {
    const { engine, turn } = await prepareTurn(options, run);
    if (engine === "builtin") return options.engine.run(turn, run.signal);
    await requireTrust(run.chat, engine, turn);
    // Its hooks, and at the full level Codex itself, change files without asking, so the whole turn is watched.
    if (turn.permission !== "plan") await run.checkpoint.before();
    return engines.run(engine, turn, run.signal);
  }

  function explain(chat: Chat, error: unknown): string {
    if (error instanceof PatchbayError) return error.message;
    log.error({ agent: chat.id, ...failureFields(error) }, "A turn failed");
    return error instanceof SqlError
      ? `The turn stopped because its work could not be saved. ${error.message}`
      : `The turn stopped on an unexpected error (${failureFields(error).kind}). The log is in ${paths.logs}.`;
  }

  const warning = (message: string) => (error: unknown) => void log.warn(failureFields(error), message);

  return async (chat, message, stop) => {
    const startedAt = performance.now();
    // Ends whatever a failed turn still has running. An external engine can also end a turn with a call open.
    const failure = new AbortController();
    const run: Run = {
      chat,
      message,
      signal: AbortSignal.any([stop, failure.signal]),
      grant: mcp.noGrant(),
      checkpoint: checkpoints.begin(chat, message.id, chat.row.workspace),
      spending: new Spending(chat, log, () => ({
        messageId: message.id,
        servers: run.grant.offered().servers,
      })),
      calls: [],
    };
    const ending = await play(run).catch(
      (error: unknown): TurnOutcome =>
        stop.aborted ? { outcome: "stopped" } : { outcome: "failed", reason: explain(chat, error) },
    );
    if ("reason" in ending || chat.row.engine !== "builtin") failure.abort();
    run.grant.release();
    await run.spending.store();

    const changes = await run.checkpoint.finish().catch(warning("Could not finish a turn's checkpoint"));
    await chat.settle().catch(warning("Could not close a turn's items"));
    if ("reason" in ending)
      await chat.transcript.announce({ kind: "notice", level: "error", text: ending.reason });
    const { servers, toolList } = run.grant.offered();
    const listId =
      servers.length > 0
        ? await chat.store.toolLists(chat.id).add(toolList).catch(warning("Could not store a turn's tools"))
        : undefined;
    await chat.transcript.announce({
      kind: "turn-end",
      messageId: message.id,
      outcome: ending.outcome,
      servers: run.grant.ids,
      receipt: receiptOf(servers, run.calls, listId),
      ...run.spending.total,
      changes,
      durationMs: Math.round(performance.now() - startedAt),
    });
    options.publish({ type: "turn-ended", id: chat.id, outcome: ending.outcome });
  };
}
