import { fileURLToPath } from "node:url";
import { createScratch } from "@patchbay/testkit";
import { startModel } from "@patchbay/testkit/model";
import { _electron, test as base, expect } from "@playwright/test";

export const appFolder = fileURLToPath(new URL("..", import.meta.url));
export const call = (name, input) => ({ calls: [{ name, input }] });

/** A person's desk: a scratch home, a scripted model, and the built app in real Electron. */
export class Desk {
  scratch = createScratch();
  errors = [];
  /** Asked when the model has no pushed step left. */
  script = () => undefined;

  constructor(model) {
    this.model = model;
    const { DISPLAY = "", XAUTHORITY = "" } = process.env;
    this.env = {
      ...this.scratch.env,
      DISPLAY,
      XAUTHORITY,
      PATCHBAY_MODEL_PORTS: new URL(model.baseURL).port,
    };
    this.writeSettings();
  }

  writeSettings(settings = {}) {
    const providers = { scripted: { type: "openai-compatible", baseURL: this.model.baseURL } };
    this.scratch.write("patchbay/settings.json", { model: "scripted/scripted", providers, ...settings });
  }

  writeServers(mcpServers) {
    this.scratch.write("patchbay/mcp.json", { mcpServers });
  }

  /** `args` go to Electron, such as Chromium's switches for fake devices. */
  async launch(...args) {
    const executablePath = process.env.E2E_ELECTRON;
    if (!executablePath) throw new Error("Run these with `npm run test:e2e`, which finds Electron.");
    this.app = await _electron.launch({ executablePath, args: [appFolder, ...args.flat()], env: this.env });
    // Playwright cannot work native dialogs, and no test may open a real browser.
    await this.app.evaluate(({ dialog, shell }, folder) => {
      globalThis.opened = [];
      shell.openExternal = async (url) => void globalThis.opened.push(url);
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
    }, this.scratch.workspace);
    await this.watch(await this.app.firstWindow());
  }

  async watch(page) {
    this.page = page;
    this.page.setDefaultTimeout(45_000);
    this.page.on("pageerror", (error) => this.errors.push(error.message));
    this.page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    await expect(this.page.getByRole("textbox")).toBeVisible();
    // It comes with all that follows the composer.
    await expect(this.page.locator("main header").first()).toBeVisible();
  }

  async quit() {
    await this.app?.close();
    this.app = undefined;
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "Message" });
  }

  get transcript() {
    return this.page.getByRole("log", { name: "Transcript" });
  }

  get popover() {
    return this.page.getByRole("dialog", { name: "MCP servers" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  switch(name) {
    return this.popover.getByRole("switch", { name, exact: true });
  }

  /** What the app has handed to the system browser. */
  opened() {
    return this.app.evaluate(() => globalThis.opened);
  }

  address() {
    return JSON.parse(this.scratch.read("patchbay/host.json"));
  }

  /** The servers whose tools the model's latest request offered. */
  offered() {
    const names = this.model.requests.at(-1).tools.filter((name) => name.startsWith("mcp__"));
    return [...new Set(names.map((name) => name.split("__")[1]))];
  }

  lastResult() {
    return this.model.requests.at(-1).messages.findLast((message) => message.role === "tool").text;
  }

  async openFolder() {
    await this.button("Open folder…").first().click();
    await expect(this.page.getByText("workspace").first()).toBeVisible();
  }

  /** Lists servers once, so that no test depends on one starting within a first turn's wait. */
  async meet(...ids) {
    await expect(this.button("MCP servers")).toBeVisible();
    await expect(() => this.address()).toPass();
    await Promise.all(ids.map((id) => this.request("POST", `servers/${id}/check`)));
  }

  /** Asks the host's API, in the desk's folder. */
  async request(method, path, input = {}) {
    const { url, token } = this.address();
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const body = JSON.stringify({ workspace: this.scratch.workspace, ...input });
    return (await fetch(`${url}/api/${path}`, { method, headers, body })).json();
  }

  async send(text) {
    // A menu that has just closed gives the focus back in a timer, which this one follows.
    await this.page.evaluate(() => new Promise((done) => setTimeout(done)));
    await this.editor.fill(text);
    await this.editor.press("Enter");
  }

  async replied(text) {
    await expect(this.transcript.getByText(text)).toBeVisible();
    await expect(this.button("Stop")).toBeHidden();
  }
}

export const testAt = (KindOfDesk) =>
  base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    desk: async ({}, use) => {
      const desk = new KindOfDesk(await startModel({ script: (request) => desk.script(request) }));
      await use(desk);
      if (base.info().status !== "passed")
        await desk.page?.screenshot({ path: base.info().outputPath("end.png") }).catch(() => {});
      await desk.quit();
      await desk.model.close();
      desk.scratch.remove();
      expect(desk.errors).toEqual([]);
      expect(desk.model.requests.filter((request) => request.rejected)).toEqual([]);
    },
  });

export const test = testAt(Desk);
