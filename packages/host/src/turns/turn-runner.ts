import { join } from "node:path";
import { PatchbayError } from "@patchbay/contract";
import type { Engine, EngineEvent, Turn, TurnOutcome, TurnServers } from "@patchbay/engine";
import type { Grant, Mcp } from "@patchbay/mcp";
import { SqlError } from "@patchbay/store";
import { realTarget } from "@patchbay/system";
import { createAuthorizer } from "../approvals/authorizer.ts";
import type { Chat, ChatOptions, Message } from "../chats/chat.ts";
import { existingFolder } from "../folders.ts";
import type { HomePaths } from "../home.ts";
import { failureFields, type Log } from "../log.ts";
import type { Configuration } from "../settings/configuration.ts";
import { permissionUnder, turnConditions } from "./conditions.ts";
import { elicit } from "./elicit.ts";
import { runTool } from "./run-tool.ts";

export interface TurnRunnerOptions {
  engine: Engine;
  mcp: Mcp;
  configuration: Configuration;
  paths: HomePaths;
  log: Log;
  /** What MCP mode `enabled` adds to a turn. */
  authoring(chat: Chat): Turn["extras"];
}

/** What a turn gathers on its way, for its last item. */
interface Tally {
  grant: Grant;
  tokens: number;
}

/** Reads the row, builds the grant, runs the engine, and stores and publishes what it emits. */
export function createTurnRunner(options: TurnRunnerOptions): ChatOptions["runTurn"] {
  const { engine, mcp, configuration, paths, log } = options;

  async function play(chat: Chat, message: Message, tally: Tally, signal: AbortSignal): Promise<TurnOutcome> {
    const row = await chat.reload().catch((error: unknown) => {
      log.warn(
        { agent: chat.id, ...failureFields(error) },
        "Could not read a chat's row; its turn has no servers",
      );
      return undefined;
    });
    if (row?.disabledServers === "unreadable")
      log.warn({ agent: chat.id, kind: "CorruptRow" }, "Switches are damaged");
    const { settings, providers, env } = await configuration.read();
    const conditions = turnConditions(row, settings);
    if (conditions.servers === "closed") await warn(chat, conditions.notice);

    const workspace = await existingFolder(chat.row.workspace);
    const { provider, model } = await providers.resolve(chat.row.model);
    const open = conditions.servers === "by-switches";
    if (open) {
      const { disabled } = conditions;
      tally.grant = await mcp.grant({ account: chat.account, agentId: chat.id, workspace, disabled });
    }
    const expanded = await tally.grant.expandPrompt(message.text, {
      signal,
      elicit: (server, request, own) => elicit(chat, server, request, AbortSignal.any([signal, own])),
    });

    const outputFolder = join(paths.outputs, chat.id);
    const permission = () => permissionUnder(conditions, chat.row.permission);
    const authorize = createAuthorizer(chat, { workspace, paths, outputFolder, env: env.login }, permission);
    const turn: Turn = {
      message: expanded ?? message.text,
      history: await chat.store.history(chat.id).all(),
      workspace,
      permission: permission(),
      provider,
      model,
      servers: withNotices(tally.grant, chat),
      extras:
        open && settings.mcpMode === "enabled" ? options.authoring(chat) : { tools: [], instructions: [] },
      env: env.child,
      hiddenPaths: await Promise.all([...paths.hidden, paths.mcp].map((path) => realTarget(path))),
      outputFolder,
      emit: (event) => record(chat, tally, event),
      runTool: (call, work) => runTool({ chat, authorize, outputFolder, signal }, call, work),
    };
    return engine.run(turn, signal);
  }

  async function record(chat: Chat, tally: Tally, event: EngineEvent): Promise<void> {
    switch (event.type) {
      case "delta":
        return chat.transcript.stream(event.id, event.kind, event.text);
      case "discard":
        return chat.transcript.discard(event.id);
      case "item":
        return void (await chat.transcript.put(event.id, event.body));
      case "history":
        return chat.store.history(chat.id).append("", event.entries);
      case "usage":
        tally.tokens += event.tokens;
        // A turn goes on when its row fails.
        return chat.update({ context: event.context }).catch((error: unknown) => {
          log.warn({ agent: chat.id, ...failureFields(error) }, "Could not record context use");
        });
    }
  }

  function explain(chat: Chat, error: unknown): string {
    if (error instanceof PatchbayError) return error.message;
    log.error({ agent: chat.id, ...failureFields(error) }, "A turn failed");
    return error instanceof SqlError
      ? "The turn stopped because its work could not be saved. Check that the disk has room, then send again."
      : `The turn stopped on an unexpected error (${failureFields(error).kind}). The log is in ${paths.logs}.`;
  }

  return async (chat, message, stop) => {
    const startedAt = performance.now();
    const tally: Tally = { grant: mcp.noGrant(), tokens: 0 };
    // Ends whatever a failed turn still has running.
    const failure = new AbortController();
    const ending = await play(chat, message, tally, AbortSignal.any([stop, failure.signal])).catch(
      (error: unknown): TurnOutcome =>
        stop.aborted ? { outcome: "stopped" } : { outcome: "failed", reason: explain(chat, error) },
    );
    if (ending.outcome === "failed") failure.abort();
    tally.grant.release();

    await chat
      .settle()
      .catch((error: unknown) => log.warn(failureFields(error), "Could not close a turn's items"));
    if (ending.outcome === "failed")
      await chat.transcript.announce({ kind: "notice", level: "error", text: ending.reason });
    await chat.transcript.announce({
      kind: "turn-end",
      messageId: message.id,
      outcome: ending.outcome,
      servers: tally.grant.ids,
      tokens: tally.tokens,
      durationMs: Math.round(performance.now() - startedAt),
    });
  };
}

const warn = (chat: Chat, text: string) => chat.transcript.add({ kind: "notice", level: "warning", text });

/** Tells the person what the grant has to say, before the step that it concerns. */
function withNotices(grant: Grant, chat: Chat): TurnServers {
  return {
    call: (name, input, context) => grant.call(name, input, context),
    async offer(signal) {
      const offer = await grant.offer(signal);
      for (const notice of grant.notices()) await warn(chat, notice);
      return offer;
    },
  };
}
