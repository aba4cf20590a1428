import type { AgentRow } from "@patchbay/store";

type Stored = AgentRow["disabledServers"];

/** The list as clients see it: only ids that are offered, and all of those when the row is corrupt. */
export function shownSwitches(stored: Stored, offered: string[]): string[] {
  return stored === "unreadable" ? offered : stored.filter((id) => offered.includes(id));
}

/** The list to store. An id that is not offered stays whatever is written, since no client could see its switch. */
export function nextSwitches(
  stored: Stored,
  offered: string[],
  wanted: string[],
  basedOn?: string[],
): string[] {
  const current = stored === "unreadable" ? offered : stored;
  const seen = basedOn ?? current;
  const switchedOn = (id: string) => offered.includes(id) && seen.includes(id) && !wanted.includes(id);
  const off = new Set([
    ...current.filter((id) => !switchedOn(id)),
    ...wanted.filter((id) => !seen.includes(id)),
  ]);
  return [...new Set([...wanted, ...off])].filter((id) => off.has(id));
}

/** The list with `to` switched as `from` is, and `from` gone. */
export function renamedSwitches(stored: string[], from: string, to: string): string[] {
  return stored.filter((id) => id !== to).map((id) => (id === from ? to : id));
}
