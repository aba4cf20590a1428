import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";

const mostMs = 20;
/** Less work than this in a pause is only the timer's own. */
const quietMs = 0.25;

/**
 * For between the steps of a long task. A request takes many turns of the event loop, and would wait for a step at each
 * of them, so this waits for a moment in which the process has nothing else to do.
 */
export async function giveWay(): Promise<void> {
  for (const end = performance.now() + mostMs; performance.now() < end; ) {
    const before = performance.eventLoopUtilization();
    await sleep(1);
    if (performance.eventLoopUtilization(before).active < quietMs) return;
  }
}
