import type { McpServer } from "@agentclientprotocol/sdk/unstable";
import type { Gateway } from "@patchbay/engine";

/** Posts each line of its input to one entry, which keeps no state, and prints what comes back. It is text so that it needs no file. */
const relay = `
const { Agent, request } = require("node:http");
const { createInterface } = require("node:readline");
const lines = (input, each) => createInterface({ input }).on("line", each);
const waiting = new Map();
const direct = new Agent();
const headers = {
  authorization: process.env.GATEWAY_AUTHORIZATION,
  accept: "application/json, text/event-stream",
  "content-type": "application/json",
};
lines(process.stdin, (line) => {
  if (!line.trim()) return;
  const { id, method, params } = JSON.parse(line);
  if (method === "notifications/cancelled") return waiting.get(params.requestId)?.destroy();
  const post = request(process.env.GATEWAY_URL, { method: "POST", headers, agent: direct }, (response) =>
    lines(response, (text) => /^(data: ?)?{/.test(text) && console.log(text.slice(text.indexOf("{")))).on("error", () => {}),
  );
  waiting.set(id, post);
  post.on("close", () => waiting.delete(id));
  post.on("error", ({ message }) => {
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32603, message } }));
  });
  post.end(line);
}).on("close", () => process.exit());
`;

/** The gateway's entries as a session is given them. Every agent can start a command, and only some speak HTTP. */
export function serverEntries(
  entries: Gateway["entries"],
  authorization: string,
  http: boolean,
): McpServer[] {
  return entries.map(({ name, url }) => {
    if (http) return { type: "http", name, url, headers: [{ name: "Authorization", value: authorization }] };
    const env = { GATEWAY_URL: url, GATEWAY_AUTHORIZATION: authorization, ELECTRON_RUN_AS_NODE: "1" };
    return {
      name,
      command: process.execPath,
      args: ["--input-type=commonjs", "-e", relay],
      env: Object.entries(env).map(([name, value]) => ({ name, value })),
    };
  });
}
