import { join, relative } from "node:path";
import { type OwnSettings, PatchbayError, phrase, type Worktree } from "@patchbay/contract";
import { type Engine, type EngineTurn, textResult } from "@patchbay/engine";
import type { AccountStore } from "@patchbay/store";
import { z } from "zod";

/** The fingerprints of the files that were trusted. The first release stored `true`. */
const Trusted = z.union([z.array(z.string()), z.literal(true).transform((): string[] => [])]);

/** Enough for a project's branches and worktrees. */
const mostKept = 50;

/**
 * The person is asked once for each folder, and again when its settings for the engine change. Returns those that the
 * engine may have. The full level and a job never ask, and so go without the ones that are not trusted.
 */
export async function requireTrust(
  trust: AccountStore["trust"],
  { name: engine, title }: Engine,
  turn: Pick<EngineTurn, "workspace" | "permission" | "runTool">,
  settings: OwnSettings[],
  { worktree, isJob }: { worktree: Worktree | undefined; isJob: boolean },
): Promise<OwnSettings[]> {
  const folder = worktree
    ? join(worktree.repository, relative(worktree.path, turn.workspace))
    : turn.workspace;
  const key = `${engine}:${folder}`;
  const known = Trusted.safeParse(await trust.get(key).catch(() => undefined)).data;
  const fresh = settings.flatMap(({ runs }) => (runs && !known?.includes(runs.fingerprint) ? runs : []));
  if (known && fresh.length === 0) return settings;
  if (turn.permission === "full" || isJob)
    return settings.map((each) =>
      each.runs && fresh.includes(each.runs) ? { values: {}, withheld: true } : each,
    );

  const { isError } = await turn.runTool(
    { name: "trust_folder", view: { action: "trust-folder", subject: "folder" }, input: { folder, engine } },
    async (context) => {
      await context.authorize({
        kind: "trust-folder",
        engine: title,
        folder,
        lines: fresh.flatMap(({ lines }) => lines),
      });
      return textResult(`${title} may load this folder's settings.`, {
        summary: phrase("trusted"),
      });
    },
  );
  if (!isError) {
    await trust.set(key, [...(known ?? []), ...fresh.map(({ fingerprint }) => fingerprint)].slice(-mostKept));
    return settings;
  }
  throw new PatchbayError(
    "CONFLICT",
    phrase(
      "{title} was not started, because {folder} is not trusted. To trust it, send a message again in the app or from a terminal, and allow it. In a script, use --permission full, which never asks.",
      { title, folder },
    ),
  );
}
