import { agentSteps, scriptedAgent } from "@patchbay/testkit/engines";
import { expect } from "@playwright/test";
import { test } from "./desk.ts";
import { inspect } from "./inspect.ts";

test("an agent from settings.json runs a chat, and its receipt and the popover claim nothing", async ({
  desk,
}) => {
  desk.writeSettings({
    engines: { "my-agent": { command: scriptedAgent({ capabilities: {} }) } },
    model: "my-agent/default",
    permissions: { allow: ["Bash(printf *)"] },
  });
  await desk.launch();
  await desk.openFolder();
  const { page } = desk;
  await desk.send(agentSteps({ mcp: ["patchbay", "shell", { command: "printf relayed-%s 2" }] }));
  await desk.button("Allow once").click();
  await desk.replied("relayed-2");
  await desk.button("Own servers unknown").click();
  await expect(page.getByText("may also have used its own servers")).toBeVisible();
  await inspect(desk, "receipt");
  await page.setViewportSize({ width: 720, height: 640 });
  await desk.button("MCP servers").click();
  await expect(page.getByRole("note")).toContainText("cannot keep off");
  await inspect(desk, "popover");
});
