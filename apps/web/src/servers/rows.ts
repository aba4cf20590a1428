import {
  type ReadOnlyBy,
  type Server,
  type ServerScope,
  type ServerState,
  sourceLabels,
} from "@patchbay/contract";
import { formatTokens, plural } from "../ui/format.ts";

export interface Status {
  words: string;
  detail?: string;
  tone?: "warn" | "danger";
}

export interface Row extends Status {
  hasSwitch: boolean;
  action?: "connect" | "retry" | "review";
}

export const scopeLabels: Record<ServerScope, string> = { user: "User", local: "Local", project: "Project" };

export function originOf({ scope, source }: NonNullable<Server["origin"]>): string {
  return `${scopeLabels[scope]} · ${sourceLabels[source]}`;
}

/** Whether a turn could be given this server, and so whether a switch means anything. */
export function isUsable({ state }: Server): boolean {
  return state === "connected" || state === "unchecked" || state === "starting" || state === "error";
}

function priceOf({ toolCount, enabled, skipped }: Server): string[] {
  if (toolCount === undefined) return [];
  const tools = plural(toolCount, "tool");
  return [
    enabled && enabled.tools < toolCount ? `${enabled.tools} of ${tools}` : tools,
    ...(enabled?.tokens ? [`${formatTokens(enabled.tokens)} tokens`] : []),
    ...(skipped ? [`${skipped.tools} skipped: ${skipped.reason}`] : []),
  ];
}

export function readOnlyWords(by: ReadOnlyBy | undefined): string {
  return by === "endpoint" ? "Read-only endpoint" : "Read-only tools";
}

/** `readFailure` is why the latest status read failed, which leaves every state unknown. */
export function rowOf(server: Server, readFailure?: string): Row {
  if (readFailure !== undefined) {
    return {
      words: "Error",
      detail: readFailure,
      tone: "danger",
      hasSwitch: server.installed,
      action: "retry",
    };
  }
  const hasSwitch = isUsable(server);
  const from = server.origin && `from ${sourceLabels[server.origin.source]}`;
  switch (server.state) {
    case "connected": {
      // A reason here is a call that was refused for want of a wider sign-in.
      if (server.reason)
        return { words: "Connected", detail: server.reason, tone: "warn", hasSwitch, action: "connect" };
      const detail = [server.signInName, ...priceOf(server), from].filter(Boolean).join(" · ");
      return { words: "Connected", detail: detail || undefined, hasSwitch };
    }
    case "unchecked":
      return { words: "Not checked yet", detail: from, hasSwitch };
    case "starting":
      return { words: "Starting…", hasSwitch };
    case "not-connected":
      return { words: "Not connected", detail: server.reason, hasSwitch, action: "connect" };
    case "expired":
      return server.signingIn
        ? { words: "Not connected", hasSwitch, action: "connect" }
        : { words: "Sign-in expired", tone: "warn", hasSwitch, action: "connect" };
    case "untrusted":
      return {
        words: "Untrusted",
        detail: server.reason ?? "from this repository",
        tone: "warn",
        hasSwitch,
        action: "review",
      };
    case "unavailable":
      return { words: "Not available", hasSwitch };
    case "error":
      return { words: "Error", detail: server.reason, tone: "danger", hasSwitch, action: "retry" };
  }
}

const rank: Record<ServerState, number> = {
  connected: 0,
  unchecked: 0,
  starting: 0,
  error: 1,
  expired: 2,
  "not-connected": 2,
  untrusted: 2,
  unavailable: 3,
};

/** Rows already `shown` keep their places. Others follow: those with a switch first, the unavailable last. */
export function orderRows(servers: readonly Server[], shown: readonly string[]): Server[] {
  const placeOf = ({ id, state }: Server) =>
    shown.includes(id) ? shown.indexOf(id) : shown.length + rank[state];
  return servers.toSorted((a, b) => placeOf(a) - placeOf(b));
}
