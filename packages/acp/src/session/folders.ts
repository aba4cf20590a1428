import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { digest, ifExists } from "@patchbay/system";

const short = (id: string) => digest(id).slice(0, 24);

/** Where an engine may keep one conversation. A worker's id begins with its chat's, and so does its folder's name. */
export function folderFor(data: string, agentId: string): string {
  const [chatId = agentId] = agentId.split("/");
  return join(data, chatId === agentId ? short(chatId) : `${short(chatId)}-${short(agentId).slice(0, 12)}`);
}

/** Deletes a chat's folders, and any that its workers left in a crash. `root` has a folder for each engine. */
export async function removeFolders(root: string, chatId: string): Promise<void> {
  const engines = (await ifExists(readdir(root, { withFileTypes: true }))) ?? [];
  for (const engine of engines.filter((each) => each.isDirectory())) {
    const data = join(root, engine.name);
    for (const name of (await readdir(data)).filter((each) => each.startsWith(short(chatId))))
      await rm(join(data, name), { recursive: true, force: true, maxRetries: 3 });
  }
}
