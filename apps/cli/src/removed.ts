import { resolve } from "node:path";
import type { Api, Removal } from "@patchbay/contract";
import { withHost } from "./connect.ts";
import { ask, canAsk, print, printJson, progress, UsageError } from "./terminal.ts";

const shortId = 8;

export function listRemoved({ json }: { json?: boolean }): Promise<void> {
  return withHost(async ({ api }) => {
    const { removals } = await api.removed.list({});
    if (json) return printJson({ removals });
    if (removals.length === 0) progress("Nothing has been removed.");
    for (const { id, removedAt, cause, title, excerpt, folder, files, fileCount } of removals) {
      const when = new Date(removedAt).toLocaleString("sv").slice(0, 16);
      print(`${id.slice(0, shortId)}  ${when}  ${cause.padEnd(14)}  ${title}`);
      const more = fileCount > 5 ? ` and ${fileCount - 5} more` : "";
      const what = fileCount > 0 ? `${folder}: ${files.slice(0, 5).join(", ")}${more}` : excerpt;
      if (what) print(`${" ".repeat(shortId)}  ${what}`);
    }
  });
}

async function find(api: Api, start: string): Promise<Removal> {
  const [found, other] = (await api.removed.list({})).removals.filter(
    ({ id }) => start && id.startsWith(start),
  );
  if (found && !other) return found;
  throw new UsageError(
    `${other ? "More than one" : "No"} removal has the id "${start}". See patchbay removed list.`,
  );
}

export function restoreRemoved(start: string, { to }: { to?: string }): Promise<void> {
  return withHost(async ({ api }) => {
    const { id, cause, title, folder, fileCount } = await find(api, start);
    if (to !== undefined && fileCount === 0)
      throw new UsageError("It holds no files. Restore it without --to.");
    const { agent } = await api.removed.restore({ id, to: to && resolve(to) });
    if (agent) return progress(`Restored the chat "${agent.title}" (${agent.id}).`);
    if (cause === "removed-server") return progress(`Restored the server "${title}".`);
    progress(`Restored to ${resolve(to ?? folder)}. Any file that was in the way is now in the list.`);
  });
}

export function emptyRemoved(start: string | undefined, { yes }: { yes?: boolean }): Promise<void> {
  if (!yes && !canAsk()) throw new UsageError("This cannot be taken back. Confirm it with --yes.");
  return withHost(async ({ api, interrupted }) => {
    const one = start === undefined ? undefined : await find(api, start);
    const question = `Delete ${one ? `"${one.title}"` : "everything in the list"} for good? [y/N] `;
    if (!yes && !/^y(es)?$/i.test((await ask(question, interrupted)) ?? ""))
      return progress("Nothing was deleted.");
    await (one ? api.removed.discard({ id: one.id }) : api.removed.empty({}));
    progress("Deleted for good.");
  });
}
