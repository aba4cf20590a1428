import { acceptedContent, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

/**
 * A server built on the official SDK, with two tools. `echo` answers `echo: ${text}`. `greet` asks the person
 * for a `name`, in the 2026-07-28 way, and answers `hello, ${name}`.
 */
export function createSdkServer(onCall: (tool: string, input: unknown) => void): McpServer {
  const server = new McpServer({ name: "sdk-server", version: "1.0.0" });
  const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

  server.registerTool(
    "echo",
    { description: "Echoes its text", inputSchema: z.object({ text: z.string() }) },
    (input) => {
      onCall("echo", input);
      return say(`echo: ${input.text}`);
    },
  );
  server.registerTool(
    "greet",
    { description: "Greets the person", inputSchema: z.object({}) },
    (input, { mcpReq }) => {
      onCall("greet", input);
      if (mcpReq.inputResponses)
        return say(`hello, ${acceptedContent(mcpReq.inputResponses, "who")?.name ?? "nobody"}`);
      const who = inputRequired.elicit({
        message: "What is your name?",
        requestedSchema: { type: "object", properties: { name: { type: "string" } } },
      });
      return inputRequired({ inputRequests: { who } });
    },
  );
  return server;
}
