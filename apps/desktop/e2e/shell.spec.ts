import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "@patchbay/testkit";
import { readMarker, stubServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { appFolder, call, test } from "./desk.ts";

test("a host that dies is restarted, and the window goes on with its draft", async ({ desk }) => {
  const marker = join(desk.scratch.root, "marker");
  desk.writeServers({ slow: stubServer({ marker, holdUntil: join(desk.scratch.root, "never") }) });
  await desk.launch();
  await desk.openFolder();
  await desk.meet("slow");
  desk.model.push(call("mcp__slow__echo", {}));
  await desk.send("Call it");
  await desk.button("Allow once").click();
  await expect.poll(() => readMarker(marker)).toHaveLength(2);
  await desk.editor.fill("My next message");

  process.kill(desk.address().pid, "SIGKILL");
  await expect(desk.button("slow echo Interrupted")).toBeVisible();
  await expect.poll(() => isRunning(readMarker(marker)[0].pid)).toBe(false);
  desk.model.push({ text: "Back again." });
  await desk.editor.press("Enter");
  await desk.replied("Back again.");
  expect(desk.model.requests.at(-1).raw).toMatch(/may have had effects.*My next message/);
});

for (const way of ["quitting", "SIGKILL"]) {
  test(`${way} leaves no host and no server behind`, async ({ desk }) => {
    const marker = join(desk.scratch.root, "marker");
    desk.writeServers({ stub: stubServer({ marker }) });
    await desk.launch();
    await desk.meet("stub");
    const pids = [desk.address().pid, readMarker(marker)[0].pid];
    expect(pids.map(isRunning)).toEqual([true, true]);

    if (way === "quitting") await desk.quit();
    else process.kill(await desk.app.evaluate(() => process.pid), "SIGKILL");
    await expect.poll(() => pids.map(isRunning)).toEqual([false, false]);
    if (way === "quitting") expect(existsSync(join(desk.scratch.home, "host.json"))).toBe(false);
  });
}

test("the page has no Node, runs no injected script, and hands only web links to the browser", async ({
  desk,
}) => {
  await desk.launch();
  const { page, app } = desk;
  await desk.openFolder();
  desk.model.push({
    text: 'See [the docs](https://example.test/docs). <img src=x onerror="window.ran = 1"> ![pic](https://example.test/p.png)',
  });
  await desk.send("Links");
  await page.getByRole("link", { name: "the docs" }).click();
  await expect(desk.transcript.locator("img")).toHaveCount(0);
  expect(desk.errors).toEqual([]);

  const inPage = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = 1" }));
    window.open("file:///nowhere");
    window.location.href = "https://example.test/away";
    return [typeof require, typeof process, window.ran];
  });
  expect(inPage).toEqual(["undefined", "undefined", undefined]);
  await expect.poll(() => desk.opened()).toEqual(["https://example.test/docs", "https://example.test/away"]);
  const windows = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map(({ webContents }) => ({
      url: webContents.getURL(),
      ...webContents.getLastWebPreferences(),
    })),
  );
  expect(windows).toMatchObject([{ url: "patchbay://app/", sandbox: true, contextIsolation: true }]);
  expect(desk.errors.splice(0).join()).toContain("Content Security Policy");

  // Another page that somehow had the preload would still get nothing from the main process.
  const answer = await app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL("data:text/html,stranger");
      return stranger.webContents.executeJavaScript("patchbayDesktop.chooseFolder().then(String)");
    },
    join(appFolder, "dist/preload/index.cjs"),
  );
  expect(answer).toBe("undefined");
});

test("the page may open a microphone, but not a camera", async ({ desk }) => {
  await desk.launch("--use-fake-device-for-media-stream");
  const open = (devices) =>
    desk.page.evaluate(
      (devices) =>
        navigator.mediaDevices.getUserMedia(devices).then(
          () => "opened",
          (error) => error.name,
        ),
      devices,
    );
  expect(await open({ audio: true })).toBe("opened");
  expect(await open({ audio: true, video: true })).toBe("NotAllowedError");
});

test("a second launch exits, and the native menu reaches the page", async ({ desk }) => {
  await desk.launch();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const second = spawn(process.env.E2E_ELECTRON, [appFolder, ...asRoot], { env: desk.env, stdio: "ignore" });
  expect(await once(second, "exit")).toEqual([0, null]);

  await desk.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("open-settings").click());
  await expect(desk.button("Back to chat")).toBeVisible();
});

test("a launch has the chosen theme and language at once, and a composer that keeps keys typed before the rest has come", async ({
  desk,
}) => {
  await desk.launch();
  await desk.page.evaluate(() => {
    localStorage.setItem("patchbay.theme", '"dark"');
    localStorage.setItem("patchbay.language", "de");
  });
  const rest = Promise.withResolvers();
  await desk.page.route("**/rest-*.js", (route) => rest.promise.then(() => route.continue()));
  await desk.page.reload({ waitUntil: "commit" });
  const { page } = desk;
  const editor = page.getByRole("textbox", { name: "Nachricht" });
  await expect(editor).toBeFocused();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.keyboard.type("Before");
  const place = await editor.boundingBox();
  await expect(page.locator("main header")).toHaveCount(0);
  rest.resolve();
  await expect(page.locator("main header")).toBeVisible();
  await page.keyboard.type(" and after");
  await expect(editor).toHaveText("Before and after");
  expect(await editor.boundingBox()).toEqual(place);

  await desk.quit();
  await desk.launch();
  const behind = await desk.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getBackgroundColor(),
  );
  expect(behind).toBe("#18181A");
});

test("the app attaches to a running `patchbay serve`, and takes over when that ends", async ({ desk }) => {
  const serve = spawn(process.execPath, [join(appFolder, "../cli/dist/patchbay.mjs"), "serve"], {
    env: desk.env,
  });
  try {
    await once(serve.stdout, "data");
    await desk.launch();
    await desk.openFolder();
    desk.model.push({ text: "Through the relay." });
    await desk.send("One");
    await desk.replied("Through the relay.");
    expect(desk.address().pid).toBe(serve.pid);
  } finally {
    serve.kill();
  }
  await expect(() => expect(desk.address().pid).not.toBe(serve.pid)).toPass();
  await expect(desk.page.getByText("Reconnecting…")).toBeHidden();
  desk.model.push({ text: "On its own." });
  await desk.send("Two");
  await desk.replied("On its own.");
});
