import { type Figure, median } from "../figure.ts";
import { seedChats, titleOf } from "../long-chat.ts";
import { timePaints } from "../paint.ts";
import type { Rig } from "../rig.ts";

const ROUNDS = 9;
const SETTLE_MS = 500;

/** From a click in the sidebar to the paint of the chat's latest page. Nothing of a chat is kept between opens. */
export async function measure(rig: Rig): Promise<Figure[]> {
  await seedChats(rig.scratch, [500, 5000]);
  const page = await rig.launch();

  async function open(size: number): Promise<number[]> {
    await page.locator("aside").getByText("New chat").click();
    await page.waitForTimeout(SETTLE_MS);
    const finish = await timePaints(page, "click", "[role=log] [data-item]");
    await page.locator("nav").getByText(titleOf(size)).click();
    return finish(1);
  }

  const first = await open(5000);
  const [short, long]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    short.push(...(await open(500)));
    long.push(...(await open(5000)));
  }
  return [
    {
      name: "Open a chat of 5,000 items, the first since launch",
      value: median(first),
      unit: "ms",
      target: 300,
    },
    { name: `Open a chat of 5,000 items, median of ${ROUNDS}`, value: median(long), unit: "ms", target: 300 },
    { name: `Open a chat of 500 items, median of ${ROUNDS}`, value: median(short), unit: "ms" },
    { name: "Opening 5,000 items against 500", value: median(long) / median(short), unit: "×", target: 1.5 },
  ];
}
