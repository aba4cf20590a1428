import { limits, longNumbersAsText } from "@patchbay/contract";
import { type CallContext, Refusal, type ToolResult } from "@patchbay/engine";
import { isJsonObject, type JsonObject } from "@patchbay/system";
import { heldBack } from "../choice.ts";
import { isFor, type ListedTool } from "../protocol/listing.ts";
import { withOriginalArguments } from "./argument-names.ts";
import { withExactNumbers } from "./long-numbers.ts";
import type { Send } from "./request.ts";
import { toToolResult } from "./result.ts";
import { definitionOf } from "./tool-spec.ts";
import type { Route } from "./toolset.ts";

/** Makes one call, of the tool as the server defines it now. */
export async function callTool(
  route: Route,
  input: unknown,
  context: CallContext,
  send: Send,
  by: "model" | "app" = "model",
): Promise<ToolResult> {
  const { granted, tool } = route;
  const given = input ?? {};
  if (!isJsonObject(given)) throw new Error("The arguments must be a JSON object.");
  const values = withExactNumbers(withOriginalArguments(given, tool.inputSchema), tool.inputSchema);
  const latest = () => granted.server.listing?.tools.find(({ name }) => name === tool.name) ?? tool;

  // A server that this call starts lists its tools again, and may no longer say what the cached listing said.
  for (let attempt = 0; attempt < 3; attempt++) {
    const asked = latest();
    refuseIfHeldBack({ ...route, tool: asked });
    if (!isFor(by, asked))
      throw new Refusal(
        `The call was not made: the MCP server "${granted.id}" keeps ${tool.name} from the ${by}.`,
      );
    await context.authorize({
      kind: "mcp",
      server: granted.id,
      identity: granted.identity,
      tool: tool.name,
      definition: definitionOf(asked),
      readOnly: tool.readOnly && asked.readOnly,
      input: values,
    });
    const result = await send(granted, context, async (session, caller) =>
      isSame(asked, latest()) ? session.callTool(asked, values, caller) : undefined,
    );
    if (result && by === "app") return { ...toToolResult(result), raw: result };
    if (result) return { ...toToolResult(result), ...appShowing(granted.identity, asked, values, result) };
    await context.reaches?.(granted.id, false);
  }
  throw new Refusal(`The call was not made: the MCP server "${granted.id}" keeps changing ${tool.name}.`);
}

function appShowing(identity: string, { page }: ListedTool, input: unknown, result: JsonObject) {
  if (!page || result.isError) return undefined;
  const fits = JSON.stringify(result).length <= limits.appData;
  return { app: { identity, page, input: longNumbersAsText(input), ...(fits && { result }) } };
}

export function refuseIfHeldBack({ granted, tool }: Route): void {
  const why = heldBack(granted.chosen, tool);
  if (!why) return;
  throw new Refusal(
    why === "switch"
      ? `The call was not made: the tool ${tool.name} of the MCP server "${granted.id}" is switched off for this chat.`
      : `The call was not made: the MCP server "${granted.id}" is read-only in this chat, and ${tool.name} may write.`,
  );
}

const isSame = (a: ListedTool, b: ListedTool) =>
  a.readOnly === b.readOnly &&
  String(a.visibility) === String(b.visibility) &&
  definitionOf(a) === definitionOf(b);
