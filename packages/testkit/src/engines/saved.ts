import type { Scratch } from "../scratch.ts";

const timestamp = "2026-03-01T09:00:00.000Z";
const jsonLines = (lines: object[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** A line of Claude Code's file. */
export const claudeLine = (type: "user" | "assistant", content: unknown, more: object = {}) => ({
  type,
  message: { role: type, content },
  ...more,
});

/** Writes a conversation as Claude Code saves it. Unless it says otherwise, a line's parent is the one before. */
export function saveClaude(scratch: Scratch, id: string, lines: object[], home = "user/.claude"): string {
  const cwd = scratch.workspace;
  const linked = lines.map((line, at) => ({
    parentUuid: at === 0 ? null : `u${at - 1}`,
    isSidechain: false,
    uuid: `u${at}`,
    timestamp,
    cwd,
    ...line,
  }));
  return scratch.write(
    `${home}/projects/${cwd.replace(/[^a-zA-Z0-9]/g, "-")}/${id}.jsonl`,
    jsonLines(linked),
  );
}

/** Lines of Codex's file. */
export const codexItem = (payload: object, more: object = {}) => ({
  type: "response_item",
  payload,
  ...more,
});
export const codexMessage = (role: string, text: string, more: object = {}) =>
  codexItem(
    { type: "message", role, content: [{ type: role === "assistant" ? "output_text" : "input_text", text }] },
    more,
  );

/** Writes a conversation as Codex saves it. */
export function saveCodex(
  scratch: Scratch,
  id: string,
  lines: object[],
  meta: object = {},
  home = "user/.codex",
): string {
  const payload = { id, cwd: scratch.workspace, originator: "codex_exec", source: "exec", ...meta };
  const all = [{ type: "session_meta", payload }, ...lines].map((line) => ({ timestamp, ...line }));
  return scratch.write(`${home}/sessions/2026/03/01/rollout-2026-03-01T09-00-00-${id}.jsonl`, jsonLines(all));
}
