import { messageOf } from "@patchbay/contract";
import type { Engine, ServerOffer, Turn, TurnOutcome } from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { openHistory } from "../history/entries.ts";
import { readSurroundings } from "../prompt/surroundings.ts";
import { builtinTools } from "../tools/builtin.ts";
import { ask } from "./ask.ts";
import { runCalls } from "./calls.ts";
import { prepareStep } from "./prepare.ts";
import { defaultTiming, type Timing } from "./retry.ts";

export function createBuiltinEngine(options: { processes: Processes; timing?: Partial<Timing> }): Engine {
  const timing = { ...defaultTiming, ...options.timing };
  return { run: (turn, signal) => runTurn(turn, options.processes, timing, signal) };
}

async function runTurn(
  turn: Turn,
  processes: Processes,
  timing: Timing,
  signal: AbortSignal,
): Promise<TurnOutcome> {
  const history = openHistory(turn);
  await history.append({ type: "user", text: turn.message });
  const surroundings = await readSurroundings(turn);
  const own = [...builtinTools(turn, processes), ...turn.extras.tools];

  while (!signal.aborted) {
    let offer: ServerOffer;
    try {
      offer = await turn.servers.offer(signal);
    } catch (error) {
      if (signal.aborted) break;
      return { outcome: "failed", reason: `This chat's servers could not be read: ${messageOf(error)}` };
    }
    if (signal.aborted) break;

    const request = await prepareStep(turn, history, surroundings, own, offer);
    const { parts, ended } = await ask(request, (event) => turn.emit(event), timing, signal);
    if (parts.length > 0) await history.append({ type: "assistant", author: request.author, parts });
    if (ended) return ended;

    const calls = parts.filter((part) => part.type === "call");
    if (calls.length === 0) return { outcome: "done" };
    await runCalls(calls, { own, offered: [...own, ...offer.tools] }, turn, history, signal);
  }
  return { outcome: "stopped" };
}
