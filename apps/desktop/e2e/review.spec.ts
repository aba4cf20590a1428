import { execFileSync } from "node:child_process";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";
import { inspect } from "./inspect.ts";

const filler = (from) =>
  Array.from({ length: 12 }, (_, index) => `export const rate${from + index} = 0.${index};\n`).join("");
const source = (name, label) =>
  `// Money is in cents.\nexport function total(items: Item[]) {\n  const ${name} = items.map(price);\n}\n${filler(0)}${filler(12)}export const label = "${label}";\n`;

test("a change is read, commented on, staged and reverted by keyboard", async ({ desk }) => {
  const { scratch } = desk;
  const git = (...args) =>
    String(
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.test", ...args], {
        cwd: scratch.workspace,
        env: scratch.env,
      }),
    );
  const total = () => scratch.read("workspace/src/cart/total.ts");
  scratch.write("workspace/src/cart/total.ts", source("lines", "Total"));
  scratch.write("workspace/src/old.ts", filler(50));
  git("init", "-qb", "main");
  git("add", "-A");
  git("commit", "-qm", "Start");
  renameSync(join(scratch.workspace, "src/old.ts"), join(scratch.workspace, "src/rates.ts"));
  scratch.write(
    "workspace/src/shot.png",
    readFileSync(new URL("../../../docs/images/popover.png", import.meta.url)),
  );
  await desk.launch();
  await desk.openFolder();
  desk.model.push(
    call("read", { path: "src/cart/total.ts" }),
    call("write", { path: "src/cart/total.ts", content: source("subtotal", "Sum") }),
    { text: "Renamed it." },
    { text: "Will do." },
  );
  await desk.send("Tidy the cart");
  await expect(desk.transcript.locator("[data-diff-span]").first()).toHaveText("lines");
  await desk.button("Allow once").click();
  await desk.replied("Renamed it.");

  const { page } = desk;
  const panel = page.getByRole("region", { name: "Changes" });
  const diff = panel.getByRole("application", { name: "Diff" });
  async function keys(...all) {
    for (const key of all) await page.keyboard.press(key);
  }
  async function open() {
    await desk.button("Changes +2 −2").press("Enter");
    await expect(diff).toBeFocused();
    await desk.button("Uncommitted").press("Enter");
    await expect(panel.getByRole("group")).toHaveText([/total.ts/, /rates.ts.*Renamed/, /shot.png.*New/]);
    await diff.focus();
  }

  await test.step("words are marked, context expands, and an image shows", async () => {
    await open();
    await expect(panel.locator("[data-diff-span]")).toHaveText(["lines", "subtotal", "Total", "Sum"]);
    await expect(panel.getByRole("img", { name: "After" })).toBeVisible();
    await keys("n", "Shift+ArrowDown", "c");
    await expect(panel.getByRole("textbox", { name: "Comment" })).toBeFocused();
    await page.keyboard.type("Call it net.");
    await keys("Enter");
    await inspect(desk, "review");
    await expect(panel.getByText("rate12")).toBeHidden();
    await keys("e");
    await panel.getByText("rate11").hover();
    await panel.getByText("rate12").hover();
    await desk.button("Comment").click();
    await panel.getByRole("textbox", { name: "Comment" }).fill("Unused?");
  });

  await test.step("the comment survives a reload, and reaches the model", async () => {
    await page.reload();
    await open();
    await desk.button("Side by side").click();
    await desk.button("File tree").click();
    await expect(panel.getByText("Call it net.")).toBeVisible();
    await inspect(desk, "split");
    await expect(desk.button("2 comments on total.ts")).toBeVisible();
    await desk.editor.press("Enter");
    await desk.replied("Will do.");
    expect(desk.model.requests.at(-1).messages.at(-1).text).toContain(
      "src/cart/total.ts:3\n```diff\n-  const lines = items.map(price);\n+  const subtotal = items.map(price);\n```\nCall it net.\n\n" +
        "src/cart/total.ts:17\n```diff\n export const rate12 = 0.0;\n```\nUnused?",
    );
  });

  await test.step("one hunk is staged, and the other reverted and had back", async () => {
    await panel.getByRole("treeitem", { name: "total.ts" }).press("Enter");
    await keys("n", "s");
    await expect(panel.getByRole("group").first()).toContainText("Staged");
    expect(git("show", ":src/cart/total.ts")).toBe(source("subtotal", "Total"));
    await expect(panel.getByRole("button", { name: "Unstage", exact: true }).first()).toBeEnabled();
    await page.setViewportSize({ width: 720, height: 800 });
    await inspect(desk, "narrow");
    await panel.getByRole("treeitem", { name: "total.ts", exact: true }).press("Enter");
    await keys("n", "r");
    await expect.poll(total).toBe(source("subtotal", "Total"));
    await desk.button("Undo").click();
    await expect.poll(total).toBe(source("subtotal", "Sum"));
  });
});
