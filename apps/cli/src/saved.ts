import { resolve } from "node:path";
import { withHost } from "./connect.ts";
import { print, printJson, progress } from "./terminal.ts";

export function listSaved({ workspace = ".", json }: { workspace?: string; json?: boolean }): Promise<void> {
  return withHost(async ({ api }) => {
    const { conversations } = await api.saved.list({ workspace: resolve(workspace) });
    if (json) return printJson({ conversations });
    for (const { id, updatedAt, engine, title } of conversations)
      print(
        `${id}  ${new Date(updatedAt).toLocaleString("sv").slice(0, 16)}  ${engine.padEnd(11)}  ${title}`,
      );
    progress(
      conversations.length > 0
        ? 'To go on with one: patchbay run --pick-up ID "…"'
        : `Claude Code and Codex have saved no conversation in ${resolve(workspace)}.`,
    );
  });
}
