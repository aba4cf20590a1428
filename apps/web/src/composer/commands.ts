import { promptCommand, type ServerList, type ServerPrompt } from "@patchbay/contract";
import { isUsable } from "../servers/rows.ts";

export interface Command {
  /** What it puts in the draft, slash included. */
  text: string;
  description?: string;
  arguments: ServerPrompt["arguments"];
  integration?: string;
}

export function promptCommands(list: ServerList | undefined, disabledServers: readonly string[]): Command[] {
  if (!list || list.mode === "disabled") return [];
  return list.servers
    .filter((server) => isUsable(server) && !disabledServers.includes(server.id))
    .flatMap(({ id, integration, prompts }) =>
      prompts.map((prompt) => ({ ...prompt, text: promptCommand(id, prompt.name), integration })),
    );
}

/** An exact match, then those that start with it, then those with a part that does, then those that hold it. */
export function rankCommands(commands: readonly Command[], typed: string): Command[] {
  const bare = (text: string) => text.replace(/^\//, "").toLowerCase();
  const query = bare(typed);
  const rankOf = (name: string) =>
    [name === query, name.startsWith(query), name.includes(`:${query}`), name.includes(query)].indexOf(true);
  return commands
    .map((command) => ({ command, rank: rankOf(bare(command.text)) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ command }) => command);
}
