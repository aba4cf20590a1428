import { startModel } from "@patchbay/testkit/model";
import { expect } from "@playwright/test";
import { furnish } from "../../../scripts/demo/furnish.ts";
import { demoModels, demoScript } from "../../../scripts/demo/script.ts";
import { test } from "./desk.ts";

test("the demo does what its replies say: a fix, a skill's switch and a review", async ({ desk }, info) => {
  const model = await startModel({ script: demoScript, models: demoModels });
  await using _ = { [Symbol.asyncDispose]: () => model.close() };
  furnish(desk.scratch, desk.scratch.workspace, model.baseURL);
  await desk.launch();
  await desk.openFolder();
  await desk.meet("everything", "files");
  const { page } = desk;
  await page.getByRole("button", { name: /^Permission/ }).click();
  await page.getByText("Full access").click();
  await desk.send("Cart totals are a cent off");
  await desk.replied(/from files, and the skill money/);
  expect(desk.scratch.read("workspace/src/total.js")).toContain("subtotal");

  await desk.button("MCP servers").click();
  await page.getByRole("tab", { name: /^Skills/ }).click();
  await desk.switch("money").click();
  await page.keyboard.press("Escape");
  await desk.send("And now?");
  await desk.replied(/from files, and no skill/);

  await page.getByRole("button", { name: /^Changes/ }).click();
  await desk.button("Review with…").click();
  await page.getByRole("option", { name: /scripted-reviewer/ }).click();
  await expect(page.getByText("this returns NaN").first()).toBeVisible();
  await page.screenshot({ path: info.outputPath("review.png") });
  await desk.button("Keep all").click();
  await desk.send("Please fix that");
  await expect.poll(() => desk.scratch.read("workspace/src/total.js")).toContain("tax = 0");
});
