// The least that an MCP server can be. Patchbay starts a server in a chat's first step, where the peers start it before
// their first request, so a server that is slow to load would be counted against one side only.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [, , marker = ""] = process.argv;

interface Params {
  protocolVersion?: string;
  arguments?: { text?: string };
}

const inputSchema = { type: "object", properties: { text: { type: "string" } } };

function resultOf(method: string, params: Params): object | undefined {
  const { protocolVersion } = params;
  if (method === "initialize")
    return { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "echo", version: "1" } };
  // Not marked read-only, so a call pays for all that guards a write.
  if (method === "tools/list")
    return { tools: [{ name: "echo", description: "Echoes a text.", inputSchema }] };
  if (method !== "tools/call") return undefined;
  appendFileSync(marker, `${JSON.stringify({ event: "call" })}\n`);
  return { content: [{ type: "text", text: params.arguments?.text }] };
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params = {} } = JSON.parse(line);
  if (id === undefined) return;
  const result = resultOf(method, params);
  const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...answer })}\n`);
});
