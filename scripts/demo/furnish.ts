import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import { everythingServer, filesystemServer } from "@patchbay/testkit/mcp";
import { sampleRepository } from "./sample-repository.ts";
import { demoModels } from "./script.ts";

/** Gives a scratch home the demo's project, its two real servers and the scripted models at `baseURL`. */
export function furnish(scratch: Scratch, workspace: string, baseURL: string): void {
  for (const [path, content] of Object.entries(sampleRepository))
    scratch.write(relative(scratch.root, join(workspace, path)), content);
  const git = (...args: string[]) => spawnSync("git", args, { cwd: workspace, env: scratch.env });
  git("init", "--quiet", "--initial-branch=main");
  git("add", ".");
  git(
    "-c",
    "user.name=Demo",
    "-c",
    "user.email=demo@example.test",
    "commit",
    "--quiet",
    "-m",
    "Add up a cart",
  );
  scratch.write("patchbay/settings.json", {
    model: `scripted/${demoModels[0]}`,
    providers: { scripted: { type: "openai-compatible", baseURL } },
  });
  scratch.write("patchbay/mcp.json", {
    mcpServers: { everything: everythingServer(), files: filesystemServer(workspace) },
  });
}
