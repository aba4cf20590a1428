import { type CallToolResult, Server } from "@modelcontextprotocol/server";
import { version } from "@patchbay/contract";
import { type ToolResult, textResult } from "@patchbay/engine";
import { z } from "zod";
import type { Calls } from "./calls.ts";
import type { Entry } from "./entries.ts";

/** Where Claude Code and Codex put their own id for a call. */
const CallMeta = z
  .object({ "claudecode/toolUseId": z.string().optional(), callId: z.string().optional() })
  .catch({});

export interface EntrySource {
  entry(): Entry | undefined;
  /** Takes in the tools of a server that has started since the entry was made. */
  catchUp(): Promise<void>;
  /** Undefined between turns. */
  calls(): Calls | undefined;
}

/** Answers one request to one entry. */
export function createEndpoint(name: string, source: EntrySource): Server {
  const { instructions } = source.entry() ?? {};
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });
  const tools = () => source.entry()?.tools ?? [];

  server.setRequestHandler("tools/list", async () => {
    await source.catchUp();
    return {
      tools: tools().map(({ name, spec }) => ({
        name,
        description: spec.description,
        inputSchema: { ...spec.inputSchema, type: "object" as const },
      })),
    };
  });

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const calls = source.calls();
    if (!calls) return refusal("No turn is running, so no MCP server can be called.");
    const spec = tools().find((tool) => tool.name === params.name)?.spec;
    if (!spec) return refusal(`There is no tool named ${params.name} in this turn.`);

    const meta = CallMeta.parse(params._meta);
    const id = meta["claudecode/toolUseId"] ?? meta.callId;
    return toCallResult(await calls.make({ id, spec, input: params.arguments ?? {} }, mcpReq.signal));
  });
  return server;
}

const refusal = (text: string) => toCallResult(textResult(text, { isError: true }));

function toCallResult({ content, isError }: ToolResult): CallToolResult {
  return {
    content: content.map((part) =>
      part.type === "text" ? part : { type: "image", data: part.base64, mimeType: part.mediaType },
    ),
    isError,
  };
}
