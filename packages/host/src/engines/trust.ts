import { join, relative } from "node:path";
import { type ExternalEngineName, engineTitles, PatchbayError } from "@patchbay/contract";
import { type ExternalTurn, textResult } from "@patchbay/engine";
import type { Chat } from "../chats/chat.ts";

/**
 * Both engines load a folder's own settings and hooks unasked, so the person is asked once for each engine and
 * folder. The full level never asks, and so leaves the folder untrusted for other chats.
 */
export async function requireTrust(
  chat: Chat,
  engine: ExternalEngineName,
  turn: ExternalTurn,
): Promise<void> {
  const { worktree } = chat.row;
  const folder = worktree
    ? join(worktree.repository, relative(worktree.path, turn.workspace))
    : turn.workspace;
  const key = `${engine}:${folder}`;
  if (turn.permission === "full" || (await chat.store.trust.get(key).catch(() => false)) === true) return;

  const title = engineTitles[engine];
  const { isError } = await turn.runTool(
    { name: "trust_folder", input: { folder, engine } },
    async (context) => {
      await context.authorize({ kind: "trust-folder", engine: title, folder });
      return textResult(`${title} may load this folder's settings and hooks.`, {
        summary: /* i18n */ "trusted",
      });
    },
  );
  if (!isError) return chat.store.trust.set(key, true);
  throw new PatchbayError(
    "CONFLICT",
    `${title} was not started, because ${folder} is not trusted. To trust it, send a message again in the app or ` +
      "from a terminal, and allow it. In a script, use --permission full, which never asks.",
  );
}
