import { messageOf } from "@patchbay/contract";
import { type CallContext, Refusal, type ToolResult, type ToolSpec, textResult } from "@patchbay/engine";
import { z } from "zod";
import type { Granted } from "./decide.ts";
import type { Send } from "./request.ts";
import { resourceParts } from "./result.ts";

const ListInput = z.object({
  server: z.string().optional().describe("Leave out to list every server's"),
  cursor: z.string().optional().describe("From an earlier answer, with its server, for the next page"),
});
const ReadInput = z.object({ server: z.string(), uri: z.string() });

const listName = "list_mcp_resources";
export const readName = "read_mcp_resource";

export const resourceTools: ToolSpec[] = [
  {
    name: listName,
    view: { action: "list-resources", subject: "server" },
    description: "Lists the documents and data that MCP servers offer as resources.",
    inputSchema: schemaOf(ListInput),
  },
  {
    name: readName,
    view: { action: "read-resource", subject: "uri" },
    description: "Reads one resource from an MCP server. Fill in any {placeholders} in its URI first.",
    inputSchema: schemaOf(ReadInput),
  },
];

export const isResourceTool = (name: string) => name === listName || name === readName;

export interface ResourceAccess {
  /** The granted servers that have resources. */
  all: Granted[];
  /** Throws a `Refusal` unless it is one of `all`. */
  find(id: string): Granted;
  send: Send;
}

export function authorizeResource(
  { id, identity }: Granted,
  tool: string,
  input: unknown,
  context: CallContext,
) {
  return context.authorize({
    kind: "mcp",
    server: id,
    identity,
    tool,
    definition: "",
    readOnly: true,
    input,
  });
}

export async function callResourceTool(
  name: string,
  input: unknown,
  context: CallContext,
  { all, find, send }: ResourceAccess,
): Promise<ToolResult> {
  const authorize = (granted: Granted) => authorizeResource(granted, name, input, context);

  if (name === readName) {
    const { server, uri } = parse(ReadInput, input);
    const granted = find(server);
    await authorize(granted);
    const { contents } = await send(granted, context, (session, caller) => session.readResource(uri, caller));
    return contents.length > 0 ? { content: contents.flatMap(resourceParts) } : textResult("(empty)");
  }

  const { server, cursor } = parse(ListInput, input);
  if (cursor && !server) throw new Error("Give the server that the cursor came from.");
  const chosen = server ? [find(server)] : all;
  if (chosen.length === 0) throw new Refusal("No MCP server in this turn has resources.");
  for (const granted of chosen) await authorize(granted);
  const pages = await Promise.all(
    chosen.map((granted) =>
      send(granted, context, (session, caller) => session.listResources(cursor, caller)).then(
        (page) => ({ server: granted.id, ...page }),
        (error: unknown) => ({ server: granted.id, error: messageOf(error) }),
      ),
    ),
  );
  context.signal.throwIfAborted();
  return textResult(JSON.stringify(pages, null, 1), { isError: pages.every((page) => "error" in page) });
}

function schemaOf(input: z.ZodType): ToolSpec["inputSchema"] {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(input, { io: "input" });
  return inputSchema;
}

function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input ?? {});
  if (!parsed.success) throw new Error(`Invalid arguments:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
