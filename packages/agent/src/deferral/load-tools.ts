import { phrase } from "@patchbay/contract";
import {
  defineTool,
  type ServerOffer,
  type Tool,
  type ToolSpec,
  textResult,
  toolTokens,
} from "@patchbay/engine";
import { type ModelChoice, windowOf } from "@patchbay/models";
import { isJsonObject, type JsonObject } from "@patchbay/system";
import { z } from "zod";
import { latestWithin } from "./definitions.ts";

export const loadToolsName = "load_tools";

const mostOthers = 100;

const Input = z.object({
  query: z.string().trim().min(1).describe("Exact tool names with commas between, or words to search for"),
});

/** For what one call loads. */
const roomFor = (choice: ModelChoice) => Math.floor(windowOf(choice).window / 4);

export function tooLargeToLoad(spec: ToolSpec, choice: ModelChoice): string | undefined {
  if (toolTokens(spec) <= roomFor(choice)) return undefined;
  return `its definition takes ${toolTokens(spec)} tokens, too many for this model's window`;
}

/** `offer` is all that can be found. The names of what a call loads are added to `defines`. */
export function loadTools(
  offer: Pick<ServerOffer, "tools">,
  choice: ModelChoice,
  defines: string[] = [],
): Tool {
  return defineTool({
    name: loadToolsName,
    view: { action: "load-tools", subject: "query" },
    description:
      "Get the definitions of MCP servers' tools, so that you can call them with call_tool. " +
      "Ask at once for all that the task needs.",
    input: Input,
    async run({ query }) {
      const { findTools } = await import("./find.ts");
      const { chosen, others, unknown } = findTools(
        offer.tools.filter(({ origin }) => origin),
        query,
      );
      const bestLast = chosen.map(({ name }) => name).reverse();
      const tools = latestWithin(roomFor(choice), bestLast, offer).reverse();
      const names = tools.map(({ name }) => name);
      defines.push(...names);

      const more = others.slice(0, mostOthers).map(({ name }) => name);
      const noRoom = "there is no room for it beside the others; load it by itself";
      const lines = [
        names.length > 0 ? `Loaded: ${names.join(", ")}` : "No tool was loaded.",
        ...unknown.map((name) => `There is no tool named ${name} in this turn.`),
        ...chosen
          .filter((spec) => !tools.includes(spec))
          .map((spec) => `${spec.name} was not loaded: ${tooLargeToLoad(spec, choice) ?? noRoom}.`),
        ...(more.length > 0 ? [`Other matches, which you can load by name: ${more.join(", ")}`] : []),
      ];
      return textResult(lines.join("\n"), {
        summary: phrase("{count, plural, one {# tool} other {# tools}}", { count: names.length }),
      });
    },
  });
}

/**
 * Why a call must not run, when the model made it without having seen the schema. A server may ignore an argument
 * that it does not know, and so act on more than was meant.
 */
export function wrongGuess({ inputSchema }: ToolSpec, input: JsonObject): string | undefined {
  const { properties, required, additionalProperties } = inputSchema;
  const missing = [required ?? []].flat().find((name) => typeof name === "string" && !(name in input));
  if (missing !== undefined) return `it needs the argument "${missing}"`;
  if (!isJsonObject(properties) || additionalProperties) return undefined;
  const unknown = Object.keys(input).find((name) => !Object.hasOwn(properties, name));
  return unknown === undefined ? undefined : `it has no argument "${unknown}"`;
}
