import { claudeLine, saveClaude, scriptedAgent } from "@patchbay/testkit/engines";
import { expect } from "@playwright/test";
import { test } from "./desk.ts";
import { inspect } from "./inspect.ts";

test("a saved conversation is picked up, and at a usage limit goes on with another engine", async ({
  desk,
}) => {
  desk.writeSettings({ engines: { codex: { command: scriptedAgent() } }, permissions: { default: "full" } });
  saveClaude(desk.scratch, "docs", [
    claudeLine("user", "Write the page on refunds, with an example for each way to pay"),
  ]);
  saveClaude(desk.scratch, "cart", [
    claudeLine("user", "Why does the cart test fail?"),
    claudeLine("assistant", [{ type: "tool_use", id: "a", name: "Bash", input: { command: "npm test" } }]),
    claudeLine("user", [{ type: "tool_result", tool_use_id: "a", content: "1 failed" }]),
    claudeLine("assistant", "The total is rounded twice."),
  ]);
  await desk.launch();
  await desk.openFolder();
  const { page } = desk;
  await inspect(desk, "welcome");
  await desk.button("Pick up from Claude Code or Codex…").press("Enter");
  await expect(page.getByRole("option")).toHaveCount(2);
  await inspect(desk, "saved");
  await page.keyboard.type("cart\n");
  await desk.replied("The total is rounded twice.");
  await expect(desk.editor).toBeFocused();

  desk.model.push({ error: { status: 429, code: "insufficient_quota" } });
  await desk.send("Fix it");
  await expect(desk.button("Go on with another engine or model…")).toBeVisible();
  await inspect(desk, "limit");
  await page.setViewportSize({ width: 720, height: 640 });
  await desk.button("Go on with another engine or model…").press("Enter");
  await expect(page.getByRole("option", { name: /^Default/ })).toBeVisible();
  await inspect(desk, "offer");
  await page.getByRole("option", { name: /^Default/ }).click();
  await desk.replied("heard: Go on.");
  await expect(desk.editor).toBeFocused();
  await inspect(desk, "changed");
});
