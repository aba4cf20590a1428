import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";
import { inspect } from "./inspect.ts";

const filler = Array.from({ length: 60 }, (_, index) => `export const rate${index} = 0.${index};\n`).join("");
const content = `export function total(items: Item[]) {\n  return items.map(price).reduce(add);\n}\n${filler}`;
const findings = [
  { path: "total.ts", line: 2, text: "This throws for an empty cart. Give reduce a starting value of 0." },
  { path: "total.ts", line: 60, text: "Money is in cents, so this rate needs rounding." },
  { path: "checkout.ts", line: 41, text: "It still calls sum(), which is gone." },
];

test("another model reviews a change, can be stopped, and its findings go to the first", async ({ desk }) => {
  await desk.launch();
  await desk.openFolder();
  desk.model.push(call("write", { path: "total.ts", content }), { text: "Added it." });
  await desk.send("Add up the cart");
  await desk.button("Allow once").click();
  await desk.replied("Added it.");

  const { page } = desk;
  const bar = page.getByRole("region", { name: "Second opinion" });
  const choose = () => page.getByRole("option").first().click();
  await page.getByRole("button", { name: /^Changes/ }).click();
  desk.model.push({ hold: new Promise(() => {}) }, { text: JSON.stringify({ findings }) });
  await desk.button("Review with…").press("Enter");
  await expect(page.getByRole("option").first()).toBeVisible();
  await inspect(desk, "menu");
  await choose();
  await expect.poll(() => desk.model.requests.at(-1).raw).toContain("Review the change");
  await inspect(desk, "running");
  await bar.getByRole("button", { name: "Stop the review" }).press("Enter");
  await expect(bar).toContainText("Stopped");

  await desk.button("Review with…").press("Enter");
  await choose();
  await expect(page.getByText(findings[0].text)).toBeVisible();
  await inspect(desk, "findings");
  for (const _ of [1, 2]) await desk.button("Next finding").press("Enter");
  await expect(page.getByText(findings[1].text)).toBeInViewport();

  await page.setViewportSize({ width: 720, height: 640 });
  await inspect(desk, "narrow");
  await desk.button("Keep all").press("Enter");
  await page.keyboard.press("Escape");
  await desk.send("Fix these");
  await expect
    .poll(() => desk.model.requests.at(-1).messages.at(-1).text)
    .toMatch(/empty cart.*checkout\.ts:41/s);
});
