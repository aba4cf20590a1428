import { type Figure, percentile } from "../figure.ts";
import { markdownSample, requestOf, seedChats, titleOf } from "../long-chat.ts";
import { timePaints } from "../paint.ts";
import type { Rig } from "../rig.ts";

const TYPED = "now round the totals of saved carts once as well, ".repeat(4);
/** Not a multiple of a frame, so that keys fall at every point of one. */
const KEY_GAP_MS = 53;

/** From a key to the next paint, while a reply streams into a chat of 5,000 items. */
export async function measure(rig: Rig): Promise<Figure[]> {
  await seedChats(rig.scratch, [5000]);
  rig.script = () => ({ text: markdownSample.repeat(200), wordMs: 10 });
  const page = await rig.launch();
  // Plain selectors, since finding by role reads the whole page and would itself cause the lag.
  const editor = page.locator("[role=textbox]");
  const stop = page.locator("button[aria-label=Stop]");

  async function typeWhileStreaming(): Promise<number> {
    await editor.fill("Go on");
    await editor.press("Enter");
    await page.locator("[role=log][aria-busy=true]").waitFor();
    const finish = await timePaints(page, "keydown", "[role=textbox]");
    await page.keyboard.type(TYPED, { delay: KEY_GAP_MS });
    const samples = await finish(TYPED.length);
    if ((await editor.textContent())?.trim() !== TYPED.trim()) throw new Error("Keys were lost.");
    if (!(await stop.isVisible())) throw new Error("The reply ended before the typing did.");
    await stop.click();
    await stop.waitFor({ state: "detached" });
    return percentile(samples, 95);
  }

  await page.locator("nav").getByText(titleOf(5000)).click();
  const asOpened = await typeWhileStreaming();

  await page.keyboard.press("ControlOrMeta+k");
  await page.locator("[cmdk-input]").fill(requestOf(0));
  await page.locator("[cmdk-item]", { hasText: requestOf(0) }).click();
  await page.locator("[data-found]").waitFor();
  const allRead = await typeWhileStreaming();

  return [
    { name: "Key to paint while a reply streams, p95", value: asOpened, unit: "ms", target: 32 },
    { name: "The same after going back through all 5,000 items", value: allRead, unit: "ms", target: 32 },
  ];
}
