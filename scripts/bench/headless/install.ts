import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../command.ts";

const sets = {
  servers: {
    "@modelcontextprotocol/server-everything": "2026.8.31",
    "@modelcontextprotocol/server-filesystem": "2026.8.31",
    "@modelcontextprotocol/server-memory": "2026.8.31",
    "@notionhq/notion-mcp-server": "2.5.2",
    "@playwright/mcp": "0.0.86",
    "@sentry/mcp-server": "0.39.0",
    "chrome-devtools-mcp": "1.13.0",
  },
  peers: { "@anthropic-ai/claude-code": "2.1.358", "@openai/codex": "0.177.3" },
};
type PackageSet = keyof typeof sets;

export const peerVersions = `Claude Code ${sets.peers["@anthropic-ai/claude-code"]}, Codex ${sets.peers["@openai/codex"]}`;

const folderOf = (set: PackageSet) => join(root, ".cache/bench", set);

export const installed = (set: PackageSet, command: string) =>
  join(folderOf(set), "node_modules/.bin", command);

/** They are hundreds of megabytes that only the benchmark needs, so they stay out of the workspace. */
export async function install(set: PackageSet): Promise<void> {
  const folder = folderOf(set);
  const manifest = JSON.stringify({ private: true, dependencies: sets[set] });
  const stamp = join(folder, "installed.json");
  mkdirSync(folder, { recursive: true });
  if (readFileSync(stamp, { encoding: "utf8", flag: "a+" }) === manifest) return;
  writeFileSync(join(folder, "package.json"), manifest);
  await run("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", "--loglevel=error"]);
  writeFileSync(stamp, manifest);
}
