import { writeFileSync } from "node:fs";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";
import { inspect } from "./inspect.ts";

test("the language follows the setting, loads only when chosen, and never reaches the model", async ({
  desk,
}) => {
  desk.writeServers({ docs: stubServer() });
  await desk.launch();
  const { page } = desk;
  await desk.openFolder();
  await desk.meet("docs");
  await desk.editor.fill("Ask @mcp/docs please");
  await desk.button("Settings").click();
  await desk.button("Language").click();
  const catalogs = [];
  page.on("request", (request) =>
    catalogs.push(...(/assets\/([a-z]{2}(-[A-Z]{2})?)-[\w-]{8}\.js/.exec(request.url())?.slice(1, 2) ?? [])),
  );
  await page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  expect(catalogs).toEqual(["de"]);
  await expect
    .poll(() => desk.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("new-chat").label))
    .toBe("Neuer Chat");

  await expect(page.getByRole("combobox", { name: "Sprache" })).toHaveValue("de");
  await desk.button("Zurück zum Chat").click();
  desk.model.push(call("mcp__docs__echo", {}), { text: "Done." });
  await page.getByRole("textbox", { name: "Nachricht" }).press("Enter");
  await expect(page.getByRole("group", { name: /^echo .* docs aufrufen\?$/ })).toBeVisible();
  expect(desk.model.requests[0].messages[0].text).toBe(
    'Ask @mcp/docs please\n\nMCP context: Use the configured MCP server "docs" when relevant to this request.',
  );
});

test("with no setting, the language is the system's", async ({ desk }) => {
  desk.env.LANGUAGE = "ja";
  await desk.launch();
  await expect(desk.page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(desk.button("設定")).toBeVisible();
});

test("in Japanese at 720 px the composer's hint is whole, and @ needs no space before it", async ({
  desk,
}) => {
  desk.env.LANGUAGE = "ja";
  desk.scratch.write("workspace/cart.ts", "");
  await desk.launch();
  const { page } = desk;
  await page
    .getByRole("button", { name: /^フォルダ.*を開く/ })
    .first()
    .click();
  await desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(720, 860));
  await expect.poll(() => page.evaluate("innerWidth")).toBe(720);
  const editor = page.getByRole("textbox");
  desk.model.push({ hold: new Promise(() => {}) });
  await editor.fill("始めて");
  await editor.press("Enter");
  await expect.poll(() => desk.model.requests).toHaveLength(1);
  await editor.fill("次は");
  const hint = page.getByText(/Ctrl Enter/);
  await expect(hint).toBeInViewport({ ratio: 1 });
  expect(await hint.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await inspect(desk, "japanese");

  for (const [typed, picked] of [
    ["これを見て@car", "これを見て @cart.ts"],
    ["＠", "@cart.ts"],
  ]) {
    await editor.fill(typed);
    await page.getByRole("option", { name: /cart\.ts/ }).click();
    await expect(editor).toHaveText(picked);
  }
});

for (const [width, zoom] of [
  [720, 1],
  [1280, 2],
  [720, 2],
]) {
  test(`a window of ${width} px at ${zoom * 100}% has every control within reach`, async ({ desk }) => {
    desk.writeServers({ docs: stubServer() });
    await desk.launch();
    await desk.openFolder();
    await desk.meet("docs");
    await desk.app.evaluate(
      ({ BrowserWindow }, [width, zoom]) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setContentSize(width, 860);
        window.webContents.setZoomFactor(zoom);
      },
      [width, zoom],
    );
    const { page } = desk;
    await expect.poll(() => page.evaluate("innerWidth")).toBe(width / zoom);
    const sticksOut = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("button, input, select, [role=textbox]")]
          .filter((each) => each.checkVisibility({ visibilityProperty: true }))
          .filter(
            (each) =>
              each.getBoundingClientRect().right > innerWidth || each.getBoundingClientRect().left < 0,
          )
          .map((each) => each.ariaLabel ?? each.textContent),
      );
    async function side(name) {
      if (!(await desk.button(name).isVisible())) await desk.button("Show the sidebar").press("Enter");
      await desk.button(name).press("Enter");
    }

    desk.model.push(call("mcp__docs__echo", {}), { text: "Done." });
    await desk.send("Call it");
    await expect(desk.button("Always allow this tool")).toBeVisible();
    await expect.poll(sticksOut).toEqual([]);
    await desk.button("Allow once").press("Enter");
    await desk.replied("Done.");
    await desk.button("MCP servers").press("Enter");
    await expect(desk.switch("docs")).toBeInViewport();
    await expect.poll(sticksOut).toEqual([]);
    const picture = await desk.app.evaluate(async ({ BrowserWindow }) =>
      (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString("base64"),
    );
    writeFileSync(test.info().outputPath("popover.png"), picture, "base64");
    await page.keyboard.press("Escape");
    await expect(desk.button("MCP servers")).toBeFocused();

    await side("Settings");
    await expect(page.getByText("Add a provider")).toBeVisible();
    await expect.poll(sticksOut).toEqual([]);
    await side("Integrations");
    await expect(page.getByText("Playwright").first()).toBeVisible();
    await expect.poll(sticksOut).toEqual([]);
  });
}
