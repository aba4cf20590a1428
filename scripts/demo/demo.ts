import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { startModel } from "@patchbay/testkit/model";
import { openApp } from "../open-app.ts";
import { furnish } from "./furnish.ts";
import { demoModels, demoScript } from "./script.ts";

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
  const model = await startModel({ script: demoScript, models: demoModels });
  try {
    const workspace = join(scratch.userHome, "storefront");
    furnish(scratch, workspace, model.baseURL);
    console.error(
      `The demo's models are scripted. With the folder ${workspace} open, send any message, and the reply says what to try.`,
    );
    const screen = Object.fromEntries(screenVariables.map((name) => [name, process.env[name]]));
    await openApp({ ...screen, ...scratch.env }, [`--workspace=${workspace}`]);
  } finally {
    await model.close();
    scratch.remove();
  }
}
