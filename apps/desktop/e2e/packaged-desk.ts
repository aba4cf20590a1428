import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, expect } from "@playwright/test";
import { Desk } from "./desk.ts";

/** The packaged app refuses Node's inspector, which Playwright's Electron driver needs, so only its page is driven. */
export const packagedDesk = (program) =>
  class extends Desk {
    /** What the app has written to standard error. */
    log = "";
    #opened = false;

    async launch(...args) {
      const flags = [
        "--remote-debugging-port=0",
        // Nothing here can work the native dialog that picks a folder.
        ...(this.#opened ? [] : [`--workspace=${this.scratch.workspace}`]),
        // Outside an installer, nothing has given Chromium's sandbox helper its rights. Root may not use it.
        ...(process.env.E2E_DEB && process.getuid() !== 0 ? [] : ["--no-sandbox"]),
      ];
      this.#opened = true;
      this.log = "";
      this.child = spawn(program(), [...flags, ...args], {
        cwd: this.scratch.userHome,
        env: this.env,
        stdio: ["ignore", "ignore", "pipe"],
      });
      this.exit = once(this.child, "exit");
      this.child.stderr.on("data", (chunk) => {
        this.log += chunk;
      });
      const listening = /DevTools listening on (\S+)\n/;
      await expect.poll(() => this.log).toMatch(listening);
      const [context] = (await chromium.connectOverCDP(this.log.match(listening)[1])).contexts();
      await this.watch(context.pages()[0] ?? (await context.waitForEvent("page")));
    }

    async openFolder() {
      await expect(this.page.getByText("workspace").first()).toBeVisible();
    }

    async quit() {
      this.child?.kill();
      await this.exit;
    }
  };
