import type { ServerOffer, Tool, Turn } from "@patchbay/engine";
import type { History } from "../history/entries.ts";
import { adaptTools, buildRequest, type ModelRequest, type SkippedTool } from "../models/request.ts";
import { brief } from "../prompt/briefing.ts";
import type { Surroundings } from "../prompt/surroundings.ts";
import { systemPrompt } from "../prompt/system.ts";
import { notify } from "./notify.ts";

/** Brings the history up to date with what has changed, and makes the next request from it. */
export async function prepareStep(
  turn: Turn,
  history: History,
  surroundings: Surroundings,
  own: Tool[],
  offer: ServerOffer,
): Promise<ModelRequest> {
  const { tools, skipped } = adaptTools([...own, ...offer.tools], turn.provider);
  const known = history.entries.findLast((entry) => entry.type === "facts")?.facts;
  const news = skipped.filter(({ spec }) => !known?.skipped.includes(spec.name));
  for (const [reason, group] of Map.groupBy(news, (tool) => tool.reason))
    await notify(
      (event) => turn.emit(event),
      `The model is not offered ${group.map(describe).join(", ")}: ${reason}.`,
    );

  const skippedNames = skipped.map(({ spec }) => spec.name);
  await history.append(...brief(known, surroundings, offer.servers, skippedNames));
  const base = history.entries.findLast((entry) => entry.type === "system")?.text ?? "";
  return buildRequest(
    turn,
    systemPrompt(base, offer.servers, turn.extras.instructions),
    tools,
    history.entries,
  );
}

function describe({ spec: { name, origin } }: SkippedTool): string {
  return origin ? `"${origin.tool}" from ${origin.server}` : `"${name}"`;
}
