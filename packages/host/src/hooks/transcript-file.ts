import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { CallAction, Item, ItemOf } from "@patchbay/contract";
import { digest, isJsonObject, type Mask, rename, serial } from "@patchbay/system";
import type { Transcript } from "../conversation/transcript.ts";
import { textOf } from "./dialects.ts";

export interface TranscriptPorts {
  chat: { id: string; transcript: Pick<Transcript, "stored"> };
  workspace: string;
  outputFolder: string;
  mask: Mask;
}

const toolNames: Partial<Record<CallAction, string>> = {
  read: "Read",
  write: "Write",
  edit: "Edit",
  patch: "Edit",
  run: "Bash",
  search: "Grep",
  "find-files": "Glob",
  fetch: "WebFetch",
  "search-web": "WebSearch",
  "set-todos": "TodoWrite",
  delegate: "Task",
  "use-skill": "Skill",
};

/**
 * Writes the conversation so far as Claude Code's JSON lines, for scripts that read `transcript_path`.
 * With `worker`, it is that worker's. The model can read the file, so a message that may yet be blocked is left out as
 * `unheard`. Only what is new or unfinished is read again.
 */
export function transcriptFiles({ chat, workspace, outputFolder, mask }: TranscriptPorts) {
  const inTurn = serial();
  const finished: Lines[] = [];
  let from = 0;

  function linesOf(item: Item): Lines {
    const lines = messagesOf(item, workspace).map((message, index) => ({
      type: message.role,
      uuid: index === 0 ? item.id : `${item.id}-result`,
      sessionId: chat.id,
      isSidechain: item.parentId !== undefined,
      timestamp: item.createdAt,
      cwd: workspace,
      message: mask.value(message),
    }));
    return { parentId: item.parentId, text: lines.map((line) => `${JSON.stringify(line)}\n`).join("") };
  }

  return ({ worker, unheard }: { worker?: string; unheard?: string }) =>
    inTurn(async () => {
      const items = await chat.transcript.stored.from(from);
      const firstOpen = items.findIndex(
        (item) => item.id === unheard || (item.kind === "tool" && isUnderway(item)),
      );
      for (const item of items.splice(0, firstOpen < 0 ? Infinity : firstOpen)) {
        finished.push(linesOf(item));
        from = item.position + 1;
      }
      const all = [...finished, ...items.filter(({ id }) => id !== unheard).map(linesOf)].filter(
        ({ parentId }) => parentId === worker,
      );
      const file = join(outputFolder, `transcript${worker ? `-${digest(worker)}` : ""}.jsonl`);
      const draft = join(outputFolder, randomUUID());
      await mkdir(outputFolder, { recursive: true, mode: 0o700 });
      // Another hook may be reading the last one.
      await writeFile(draft, all.map(({ text }) => text).join(""), { mode: 0o600 });
      await rename(draft, file);
      return file;
    });
}

interface Lines {
  parentId: string | undefined;
  text: string;
}

const isUnderway = ({ status }: ItemOf<"tool">) => status === "running" || status === "waiting";

function messagesOf(item: Item, workspace: string): { role: "user" | "assistant"; content: unknown }[] {
  if (item.kind === "user") return item.delivery ? [] : [{ role: "user", content: item.text }];
  if (item.kind === "assistant") return [{ role: "assistant", content: [{ type: "text", text: item.text }] }];
  if (item.kind !== "tool") return [];
  const { id, view, status, output = [] } = item;
  const name = (view && toolNames[view.action]) ?? item.name;
  const given = isJsonObject(item.input) ? item.input : {};
  const path = ["Read", "Write", "Edit"].includes(name) && (given.path ?? item.diff?.path);
  const input = typeof path === "string" ? { file_path: resolve(workspace, path), ...given } : given;
  const result = {
    type: "tool_result",
    tool_use_id: id,
    content: textOf(output),
    is_error: status !== "done",
  };
  return [
    { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
    ...(isUnderway(item) ? [] : [{ role: "user" as const, content: [result] }]),
  ];
}
