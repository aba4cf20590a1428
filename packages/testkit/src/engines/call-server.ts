import type { McpServer } from "@agentclientprotocol/sdk/unstable";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const byName = (pairs: { name: string; value: string }[]) =>
  Object.fromEntries(pairs.map(({ name, value }) => [name, value]));

function transportOf(server: McpServer) {
  if ("command" in server) return new StdioClientTransport({ ...server, env: byName(server.env) });
  if (!("url" in server)) throw new Error(`${server.name} has neither a command nor an address.`);
  return new StreamableHTTPClientTransport(new URL(server.url), {
    requestInit: { headers: byName(server.headers) },
  });
}

/** The text of a tool's result, as an agent's own MCP client gets it. */
export async function callServer(
  server: McpServer,
  name: string,
  input: Record<string, unknown>,
): Promise<string> {
  const client = new Client({ name: "scripted", version: "1" });
  await client.connect(transportOf(server));
  const { content } = await client.callTool({ name, arguments: input }).finally(() => client.close());
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
