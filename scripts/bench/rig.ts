import { createScratch } from "@patchbay/testkit";
import { type ModelRequest, type ScriptedModel, type Step, startModel } from "@patchbay/testkit/model";
import { _electron, type ElectronApplication, type Page } from "@playwright/test";
import { desktopFolder } from "../electron.ts";
import { callApi } from "./api.ts";

/** A scratch home, a scripted model, and the built app in real Electron. */
export class Rig {
  readonly scratch = createScratch();
  /** What the model does with each request. */
  script: (request: ModelRequest) => Step = () => ({ text: "ok" });
  #model: ScriptedModel | undefined;
  #app: ElectronApplication | undefined;

  static async create(): Promise<Rig> {
    const rig = new Rig();
    rig.#model = await startModel({ script: (request) => rig.script(request) });
    const providers = { scripted: { type: "openai-compatible", baseURL: rig.#model.baseURL } };
    rig.scratch.write("patchbay/settings.json", { model: "scripted/scripted", providers });
    return rig;
  }

  /** Resolves once the host has answered the page. */
  async launch(): Promise<Page> {
    const { E2E_ELECTRON: executablePath, DISPLAY = "", XAUTHORITY = "" } = process.env;
    const env = { ...this.scratch.env, DISPLAY, XAUTHORITY };
    this.#app = await _electron.launch({ executablePath, args: [desktopFolder], env });
    const page = await this.#app.firstWindow();
    page.setDefaultTimeout(120_000);
    await page.getByText("Your chats will appear here.").or(page.locator("nav li").first()).waitFor();
    return page;
  }

  api<Answer>(path: string, body?: object): Promise<Answer> {
    return callApi(this.scratch, path, body);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#app?.close();
    await this.#model?.close();
    this.scratch.remove();
  }
}
