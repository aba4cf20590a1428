import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import { type ServerCommand, type StubOptions, stubServer } from "@patchbay/testkit/mcp";
import { installed } from "./install.ts";

export interface Server extends ServerCommand {
  name: string;
  env?: Record<string, string>;
}

const real = (name: string, command: string, args: string[] = [], env = {}): Server => ({
  name,
  command: process.execPath,
  args: [installed("servers", command), ...args],
  env,
});

export const realServers = [
  real("everything", "mcp-server-everything"),
  real("filesystem", "mcp-server-filesystem", ["."]),
  real("memory", "mcp-server-memory"),
  real("playwright", "playwright-mcp", ["--headless"]),
  real("notion", "notion-mcp-server", [], { NOTION_TOKEN: "ntn_dummy" }),
  real("sentry", "sentry-mcp", [], { SENTRY_ACCESS_TOKEN: "dummy" }),
  real("devtools", "chrome-devtools-mcp", ["--no-usage-statistics", "--no-performance-crux"], {
    CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1",
  }),
];

/** Those of which a request names no tool. */
export const leftOut = (request: string, servers: Server[]) =>
  servers.filter(({ name }) => !request.includes(`mcp__${name}`));

export const markerOf = (scratch: Scratch) => join(scratch.root, "marker.jsonl");

/** Its tool `echo` is not marked read-only, so a call pays for all that guards a write. */
export function stub(scratch: Scratch, name: string, options: StubOptions = {}): Server {
  return {
    name,
    ...stubServer({ marker: markerOf(scratch), tools: ["echo", "second", "third"], ...options }),
  };
}

/** Has only `echo`, and starts as fast as Node does. */
export function echoServer(scratch: Scratch, name: string): Server {
  const source = stripTypeScriptTypes(readFileSync(join(import.meta.dirname, "echo-server.ts"), "utf8"));
  return {
    name,
    command: process.execPath,
    args: [scratch.write("echo-server.mjs", source), markerOf(scratch)],
  };
}

/** As many real servers do, it runs on after its input has closed. */
export function lingering(server: Server): Server {
  return { ...server, args: ["--import=data:text/javascript,setInterval(()=>{},1e6)", ...server.args] };
}
