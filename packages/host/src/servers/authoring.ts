import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  isNew,
  isOn,
  phrase,
  type ServerDefinition,
  type ServerDetail,
  serverCapability,
} from "@patchbay/contract";
import { defineTool, Refusal, type ToolResult, type Turn, textResult } from "@patchbay/engine";
import type { HomePaths } from "@patchbay/setup";
import { secretNames, serverId } from "@patchbay/setup";
import { z } from "zod";
import type { Conversation } from "../conversation/conversation.ts";
import { serverGuide } from "./guide.ts";
import type { Servers } from "./servers.ts";

const guidePath = (paths: HomePaths) => join(paths.guides, "creating-an-mcp-server.md");

export async function installGuide(paths: HomePaths): Promise<void> {
  await mkdir(paths.guides, { recursive: true });
  await writeFile(guidePath(paths), serverGuide);
}

const Strings = z.record(z.string(), z.string());
const Registration = z.object({
  // Not a `pattern`, which local servers turn into a grammar and may fail to parse.
  name: z.string().refine((name) => /^[\w.-]{1,64}$/.test(name), "Use 1 to 64 letters, digits, _, . or -"),
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  env: Strings.optional(),
  url: z.string().optional(),
  headers: Strings.optional(),
});

/** The prompt section and the tool with which the agent writes a server and registers it. */
export function authoring(
  paths: HomePaths,
  chat: Pick<Conversation, "row">,
  servers: Servers,
  onChange: () => void,
): Turn["extras"] {
  const register = defineTool({
    name: "register_mcp_server",
    view: { action: "register-server", subject: "name" },
    onlyFor: "agent",
    changes: true,
    description: "Add or replace an MCP server, by command or url.",
    input: Registration,
    async run({ name, ...given }, context) {
      const definition = definitionOf(given);
      if (secretNames(definition).length > 0)
        throw new Refusal("Only the person can give a server a stored secret.");
      const id = serverId(name);
      const { workspace, selection, selectionDamaged } = chat.row;
      const capability = serverCapability(id);
      const known = (await servers.list({ workspace })).servers.find(
        (each) => each.id === id && each.installed,
      );
      const newcomer = !known && isNew(selection, capability);
      if (selectionDamaged || !(isOn(selection, capability) || newcomer)) {
        throw new Refusal(
          `The server "${name}" is switched off for this chat. Only the person can switch it on.`,
        );
      }
      const replaces = known !== undefined && !known.origin;
      await context.authorize({ kind: "register-server", name, definition, replaces });

      // What the person always allowed was the old server's code.
      await servers.forgetAllowed(id);
      await servers.save({ name, definition, replaces: replaces ? id : undefined });
      onChange();
      if (newcomer) {
        const text = `Registered "${id}", and not started: this chat gains nothing new until the person switches it on.`;
        return textResult(text, { summary: phrase("registered") });
      }
      return report(await servers.check({ id, workspace, restart: replaces }));
    },
  });
  const section =
    "# Creating an MCP server\n" +
    "For a lasting new tool, write a server and call register_mcp_server. " +
    `First read the guide: ${guidePath(paths)}`;
  return { tools: [register], instructions: [section] };
}

function definitionOf({
  command,
  args,
  env,
  url,
  headers,
}: Omit<z.infer<typeof Registration>, "name">): ServerDefinition {
  if (command && !url) return { type: "stdio", command, args, env };
  if (url && !command) return { type: "http", url, headers };
  throw new Error("Give either command or url.");
}

function report({ id, state, reason, tools, log }: ServerDetail): ToolResult {
  if (state === "connected") {
    const names = tools.map((tool) => (tool.skipped ? `${tool.name} (skipped: ${tool.skipped})` : tool.name));
    const text = `Registered "${id}". Its tools are offered from the next turn: ${names.join(", ") || "none"}.`;
    return textResult(text, { summary: phrase("registered") });
  }
  const text = [`Registered "${id}", but it does not work yet: ${reason ?? state}`, ...log.slice(-20)].join(
    "\n",
  );
  return textResult(text, { isError: true });
}
