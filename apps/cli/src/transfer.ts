import { resolve } from "node:path";
import { importInto } from "@patchbay/host";
import { installation, withHost } from "./connect.ts";
import { print, progress } from "./terminal.ts";

const counted = (chats: number) => `${chats} ${chats === 1 ? "chat" : "chats"}`;

function list(heading: string, entries: string[]): void {
  if (entries.length > 0) progress([heading, ...entries].join("\n  "));
}

export function exportData(name: string): Promise<void> {
  return withHost(async ({ api }) => {
    const file = resolve(name);
    const { chats, leftOut } = await api.exportData({ file });
    print(`Exported ${counted(chats)} to ${file}`);
    list("These look secret, and were left out:", leftOut);
    progress("Keys, sign-ins, account tokens, checkpoints and worktrees are never exported.");
  });
}

export async function importData(name: string): Promise<void> {
  const { chats, chatsKept, kept, toFill } = await importInto(installation(), resolve(name));
  print(
    `Imported ${counted(chats)}${chatsKept > 0 ? `, and left ${chatsKept} that this Patchbay has already` : ""}`,
  );
  list("These differ here, and stay as they were:", kept);
  list("These were left out of the export as secret. Fill them in:", toFill);
}
