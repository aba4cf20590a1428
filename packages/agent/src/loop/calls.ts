import {
  type CallContext,
  type Tool,
  type ToolResult,
  type ToolSpec,
  type Turn,
  textResult,
} from "@patchbay/engine";
import type { Call, History } from "../history/entries.ts";
import { admitImage } from "../history/images.ts";
import { readOnlyTools } from "../tools/builtin.ts";

export interface Toolbox {
  /** The built-in tools and the host's. Any other name is for the servers to run or refuse. */
  own: Tool[];
  offered: ToolSpec[];
}

const notMade = textResult("This call was not made, because the person stopped the turn.", { isError: true });

/** Runs a step's calls, and stores each result as it arrives. */
export async function runCalls(
  calls: Call[],
  toolbox: Toolbox,
  turn: Turn,
  history: History,
  signal: AbortSignal,
): Promise<void> {
  async function run(call: Call): Promise<void> {
    const origin = toolbox.offered.find((spec) => spec.name === call.name)?.origin;
    const shown = { name: call.name, input: call.malformed ?? call.input, ...(origin && { origin }) };
    const { content, isError = false } = signal.aborted
      ? notMade
      : await turn.runTool(shown, (context) => dispatch(call, toolbox, turn, context));
    await history.append({ type: "result", callId: call.id, content: content.map(admitImage), isError });
  }
  for (const batch of batches(calls)) await Promise.all(batch.map(run));
}

async function dispatch(call: Call, { own }: Toolbox, turn: Turn, context: CallContext): Promise<ToolResult> {
  if (call.malformed !== undefined)
    throw new Error(
      "This call was not made: its input is not a complete JSON object. Send it again, in smaller parts if it was " +
        `cut short. It began: ${call.malformed.slice(0, 200)}`,
    );
  // A copy, because the original is sent to the model again and must not change.
  const input = structuredClone(call.input);
  const tool = own.find(({ name }) => name === call.name);
  return tool ? tool.call(input, context) : turn.servers.call(call.name, input, context);
}

/** Calls run in order, except that reads in a row run together. */
function batches(calls: Call[]): Call[][] {
  const reads = (call: Call) => readOnlyTools.has(call.name);
  const grouped: Call[][] = [];
  for (const call of calls) {
    const last = grouped.at(-1);
    if (reads(call) && last?.every(reads)) last.push(call);
    else grouped.push([call]);
  }
  return grouped;
}
