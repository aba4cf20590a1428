/** Read by the model on demand, so that the prompt needs only a pointer to it. */
export const serverGuide = `# Creating an MCP server for Patchbay

Write a server when the person wants a capability to stay available as a tool: an internal API, a database, a script
they run often. For something needed once, use the shell.

## 1. Choose how to write it

Use the language of the project. With network access, take the official SDK (\`@modelcontextprotocol/server\` for
JavaScript, \`mcp\` for Python) and read the documentation of the version that you install. A small server needs no
dependency: it reads one JSON-RPC message per line on stdin and writes one per line on stdout.

\`\`\`js
import { createInterface } from "node:readline";

const tools = [
  {
    name: "count_words",
    description: "Counts the words in a text.",
    inputSchema: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
    annotations: { readOnlyHint: true },
    run: ({ text }) => String(text.split(/\\s+/).filter(Boolean).length),
  },
];

const methods = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "words", version: "1.0.0" },
  }),
  ping: () => ({}),
  "tools/list": () => ({ tools }),
  async "tools/call"({ name, arguments: input }) {
    try {
      const tool = tools.find((each) => each.name === name);
      if (!tool) throw new Error("No tool named " + name);
      return { content: [{ type: "text", text: await tool.run(input ?? {}) }] };
    } catch (error) {
      return { content: [{ type: "text", text: error.message }], isError: true };
    }
  },
};

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const answer = Object.hasOwn(methods, method)
    ? { result: await methods[method](params) }
    : { error: { code: -32601, message: "Method not found" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
\`\`\`

## 2. Design its tools

- Offer a few tools, each for one task. Every description and schema is sent with every request.
- Give each input schema \`"type": "object"\` at its root, with no anyOf or oneOf there.
- Set \`readOnlyHint\` only on tools that change nothing. A planning chat may call those.
- Report a failure as a result with \`isError\`, saying what to do differently.
- Write logs to stderr. The person sees them on the server's page.
- Return what the caller needs, and page long lists.

## 3. Keep secrets out

Never write a key into the code or the definition. Name a variable instead: \`"env": { "API_KEY": "\${MY_API_KEY}" }\`.
Patchbay fills it in from the person's login environment when it starts the server. Tell them which variable to set.

## 4. Register it

Call \`register_mcp_server\` with a short \`name\`, the \`command\`, its \`args\` and any \`env\`; or with a \`url\` for a
server that already runs. Use absolute paths, since the server starts in the folder of whichever chat uses it. Do not
edit mcp.json yourself.

The person is shown the definition and decides. Patchbay then starts the server and tells you its tools, or why it
failed along with its log. After changing its code, register it again under the same name to restart it.

Its tools are offered from the next turn, as \`mcp__<name>__<tool>\`. End your turn by telling the person that, and that
the MCP servers button switches it for each chat.
`;
