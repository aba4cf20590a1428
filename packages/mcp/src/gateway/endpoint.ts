import { type CallToolResult, Server } from "@modelcontextprotocol/server";
import { version } from "@patchbay/contract";
import { type GatewayTurn, type ToolResult, textResult } from "@patchbay/engine";
import { z } from "zod";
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
  turn(): GatewayTurn | undefined;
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
    const turn = source.turn();
    if (!turn) return refusal("No turn is running, so no MCP server can be called.");
    const spec = tools().find((tool) => tool.name === params.name)?.spec;
    if (!spec) return refusal(`There is no tool named ${params.name} in this turn.`);

    const meta = CallMeta.parse(params._meta);
    const { runTool } = await turn.reporter(meta["claudecode/toolUseId"] ?? meta.callId);
    const input = params.arguments ?? {};
    const result = await runTool({ name: spec.name, origin: spec.origin, input }, async (context) => {
      // An engine that has given up on a call must not have it made later, when the person gets to its question.
      const signal = AbortSignal.any([context.signal, mcpReq.signal]);
      const authorize: typeof context.authorize = async (access) => {
        await context.authorize(access);
        if (signal.aborted) throw new Error("The engine stopped waiting, so the call was not made.");
      };
      return turn.servers.call(spec.name, input, { ...context, signal, authorize });
    });
    return toCallResult(result);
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
