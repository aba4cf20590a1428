import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./desk.ts";

const harms = {
  "as it starts"(desk, folder) {
    const { pid } = desk.address();
    process.kill(pid, "SIGSTOP");
    writeFileSync(join(folder, "global/pg_control"), Buffer.alloc(8192));
    process.kill(pid, "SIGKILL");
  },
  async "while it runs"(desk, folder) {
    // The list of comments on Postgres's own objects, which no chat needs and so is not in memory.
    const file = join(folder, "base/5/2609");
    writeFileSync(file, readFileSync(file).fill(0x55, 4096, 4608));
    expect(await desk.request("POST", "data-checks")).toEqual({ state: "damaged" });
  },
};

for (const [when, harm] of Object.entries(harms)) {
  test(`damage that the host finds ${when} is restored with one button`, async ({ desk }) => {
    test.slow();
    await desk.launch();
    await desk.meet();
    await desk.openFolder();
    desk.model.push({ text: "Noted." });
    await desk.send("The word is walrus");
    await desk.replied("Noted.");
    await desk.app.evaluate(({ dialog }) => {
      globalThis.shown = [];
      dialog.showMessageBox = async (options) => {
        globalThis.shown.push(options);
        return { response: 0 };
      };
    });

    const { pid } = desk.address();
    await harm(desk, join(desk.scratch.home, "data/pglite"));
    await expect
      .poll(() => desk.app.evaluate(() => globalThis.shown), { timeout: 180_000 })
      .toMatchObject([
        { message: "Patchbay's database is damaged", buttons: ["Restore", expect.any(String)] },
        { detail: expect.stringMatching(/^1 chat was restored. The damaged folder is kept/) },
      ]);
    expect(readdirSync(join(desk.scratch.home, "data")).join()).toContain("pglite.damaged-");

    await expect(() => expect(desk.address().pid).not.toBe(pid)).toPass();
    await expect(desk.page.getByText("Reconnecting…")).toBeHidden();
    desk.model.push({ text: "Walrus." });
    await desk.send("What was it?");
    await desk.replied("Walrus.");
    expect(desk.model.requests.at(-1).raw).toContain("The word is walrus");
  });
}
