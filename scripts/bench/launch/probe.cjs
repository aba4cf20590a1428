// Loaded into Electron before an app. It prints when each awaited element was first painted, and the memory once idle.
/// <reference lib="dom" />
const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { app } = require("electron");

const IDLE_MS = 5000;

/** Runs in the page. @param {string} selector */
function painted(selector) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/** @param {{ pid: number }} process */
const pssMiB = ({ pid }) =>
  Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]) / 1024;

app.once("web-contents-created", async (_, contents) => {
  const [window, data] = await Promise.all(
    [process.env.PROBE_WINDOW, process.env.PROBE_DATA].map(async (selector) => {
      await new Promise((resolve) => contents.once("dom-ready", () => resolve(undefined)));
      return contents.executeJavaScript(`(${painted})(${JSON.stringify(selector)})`);
    }),
  );
  await sleep(IDLE_MS);
  const pss = app.getAppMetrics().reduce((sum, each) => sum + pssMiB(each), 0);
  process.stdout.write(`${JSON.stringify({ window, data, pss })}\n`, () => app.quit());
});
