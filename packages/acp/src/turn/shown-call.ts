import type { CallContext, Reporter, ToolCall, ToolResult } from "@patchbay/engine";

/** A call that the engine makes itself, held open in the transcript until the adapter says how it ended. */
export interface ShownCall {
  /** Undefined if the turn was stopped first. */
  context: CallContext | undefined;
  /** Resolves once the ending is stored. Only the first counts. */
  end(ending: ToolResult | Error): Promise<unknown>;
}

export async function showCall(reporter: Reporter, call: ToolCall): Promise<ShownCall> {
  const started = Promise.withResolvers<CallContext>();
  const ended = Promise.withResolvers<ToolResult | Error>();
  const stored = reporter.runTool(call, async (context) => {
    started.resolve(context);
    const ending = await ended.promise;
    if (ending instanceof Error) throw ending;
    return ending;
  });
  return {
    context: await Promise.race([started.promise, stored.then(() => undefined)]),
    end(ending) {
      ended.resolve(ending);
      return stored;
    },
  };
}
