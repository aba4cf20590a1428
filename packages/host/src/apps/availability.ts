import { type ItemOf, isServerOn, PatchbayError, type Phrase, phrase } from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { Conversation } from "../conversation/conversation.ts";
import type { Configuration } from "../settings/configuration.ts";
import { turnConditions } from "../turns/conditions.ts";

/** What a tool call's item says of its app. */
export type App = NonNullable<ItemOf<"tool">["app"]> & NonNullable<ItemOf<"tool">["origin"]>;

export interface AvailabilityOptions {
  account: string;
  mcp: Pick<Mcp, "describe" | "names">;
  configuration: Pick<Configuration, "settings">;
}

export async function appOf({ transcript }: Conversation, itemId: string): Promise<App> {
  const item = await transcript.stored.get(itemId);
  if (item?.kind === "tool" && item.app && item.origin) return { ...item.app, ...item.origin };
  throw new PatchbayError("NOT_FOUND", phrase("There is no such app."));
}

/** Why an app can call nothing now. It starts and contacts nothing. */
export async function whyOff(
  { account, mcp, configuration }: AvailabilityOptions,
  conversation: Conversation,
  { server, tool, identity }: App,
): Promise<Phrase | undefined> {
  const row = await conversation.reload().catch(() => undefined);
  const settings = await configuration.settings.read();
  const unavailable = phrase("{name} is not available, so this app can call nothing.", { name: server });
  const off = (name: string) => phrase("{name} is off, so this app can call nothing.", { name });
  if (!row || turnConditions(row, settings).grant === "closed") return unavailable;
  if (settings.mcpMode === "disabled" || !isServerOn(row.selection, server)) return off(server);

  const scope = {
    account,
    workspace: row.workspace,
    engine: row.engine,
    choices: row.selection.serverChoices,
  };
  if (!(await mcp.names(scope)).offered.includes(server)) return unavailable;
  const now = await mcp.describe(scope, server);
  // Another server that has come to have the name is not shown this one's result.
  if (now.identity !== identity || !["connected", "unchecked", "starting", "error"].includes(now.state))
    return unavailable;
  const switchedOff = scope.choices.find((each) => each.server === server)?.disabledTools?.includes(tool);
  const listed = now.tools.find(({ name }) => name === tool);
  return switchedOff || listed?.off || listed?.skipped ? off(tool) : undefined;
}
