import { namesOfKind, PatchbayError, parseChips } from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import { failureFields, type Log } from "@patchbay/system";
import type { Capabilities } from "../capabilities/capabilities.ts";
import { takeoverNotices } from "../capabilities/takeovers.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { Engines } from "../engines/engines.ts";
import { existingFolder } from "../folders.ts";
import type { Configuration } from "../settings/configuration.ts";
import { turnConditions } from "./conditions.ts";
import type { TurnContext } from "./turn-context.ts";

export interface GrantOptions {
  mcp: Pick<Mcp, "noGrant">;
  capabilities: Pick<Capabilities, "grant">;
  engines: Engines;
  configuration: Configuration;
  log: Log;
}

/** The chat's engine cannot run, as when it is not installed or has no key. */
export class EngineNotReady extends PatchbayError {}

export type OpenedGrant = Awaited<ReturnType<typeof openGrant>>;

/** Reads the row and the settings, and decides what the turn may use. If either cannot be read, that is nothing. */
export async function openGrant(options: GrantOptions, conversation: Conversation, context: TurnContext) {
  const { capabilities, mcp, configuration } = options;
  const { id: agentId, transcript } = conversation;
  const { message, signal } = context;
  const row = await readRow(conversation, options.log);
  const { settings, env } = await configuration.read();
  const conditions = turnConditions(row, settings);
  if (conditions.grant === "closed") await transcript.notice("warning", conditions.notice);

  const engine = options.engines.named(conversation.row.engine);
  const workspace = await existingFolder(conversation.row.workspace);
  const runner = await engine.prepare(conversation.row.model).catch((error: unknown) => {
    throw error instanceof PatchbayError ? new EngineNotReady(error.code, error.phrase) : error;
  });
  // A rename in the meantime has added the server's new name to the row.
  const { selection } = conversation.row;
  const granted =
    conditions.grant === "open"
      ? await capabilities.grant({ agentId, workspace, engine: engine.name, selection, settings })
      : undefined;
  const grant = granted?.servers ?? mcp.noGrant();
  context.grant.adopt(grant, granted?.sources);
  context.grant.unconfined = engine.unconfined;
  for (const notice of takeoverNotices(conversation.row.sources, context.grant.sources))
    await transcript.notice("warning", notice);
  if (grant.ids.length > 0) conversation.announce();
  const chips = parseChips(message.text).flatMap((piece) => (piece.type === "chip" ? piece.name : []));
  const named = [...chips, ...namesOfKind("server", conversation.awaited.splice(0))];
  await grant.waitFor(named, signal, (said) => transcript.notice("info", said));
  return { row, settings, env, conditions, engine, runner, workspace, granted, grant };
}

async function readRow(conversation: Conversation, log: Log) {
  const agent = conversation.id;
  const row = await conversation.reload().catch((error: unknown) => {
    log.warn({ agent, ...failureFields(error) }, "Could not read a chat's row; its turn has no servers");
    return undefined;
  });
  if (row?.selectionDamaged) log.warn({ agent, kind: "CorruptRow" }, "Switches are damaged");
  return row;
}
