import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { everythingServer, filesystemServer } from "@patchbay/testkit/mcp";
import { startModel } from "@patchbay/testkit/model";
import { openApp } from "../open-app.ts";
import { sampleRepository } from "./sample-repository.ts";
import { demoScript } from "./script.ts";

/** All that the app gets of the real environment: how to reach the screen. */
const screenVariables = [
  "DISPLAY",
  "WAYLAND_DISPLAY",
  "XAUTHORITY",
  "XDG_RUNTIME_DIR",
  "XDG_SESSION_TYPE",
  "SystemRoot",
];

/** Opens the app in a scratch home, with real MCP servers and a scripted model. Nothing of it is kept. */
export async function demo(): Promise<void> {
  const scratch = createScratch();
  const model = await startModel({ script: demoScript, models: ["scripted-demo"] });
  try {
    const workspace = join(scratch.userHome, "storefront");
    for (const [path, content] of Object.entries(sampleRepository))
      scratch.write(`user/storefront/${path}`, content);
    spawnSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd: workspace, env: scratch.env });
    scratch.write("patchbay/settings.json", {
      model: "scripted/scripted-demo",
      providers: { scripted: { type: "openai-compatible", baseURL: model.baseURL } },
    });
    scratch.write("patchbay/mcp.json", {
      mcpServers: { everything: everythingServer(), files: filesystemServer(workspace) },
    });

    console.error(
      `The demo's model is scripted. With the folder ${workspace} open, send any message, flip a switch, and send another.`,
    );
    const screen = Object.fromEntries(screenVariables.map((name) => [name, process.env[name]]));
    await openApp({ ...screen, ...scratch.env }, [`--workspace=${workspace}`]);
  } finally {
    await model.close();
    scratch.remove();
  }
}
