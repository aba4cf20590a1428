import type { ServerOffer, Turn } from "@patchbay/engine";
import { type AttachedFile, type Entry, lastOf } from "../history/entries.ts";
import { inView } from "../history/in-view.ts";
import { tokensIn } from "../history/tokens.ts";
import {
  adaptTools,
  buildRequest,
  fileTypesOf,
  type ModelRequest,
  type SkippedTool,
} from "../models/request.ts";
import { brief } from "../prompt/briefing.ts";
import { systemPrompt } from "../prompt/system.ts";
import { notify } from "./notify.ts";
import type { Run } from "./run.ts";

export interface Step {
  /** The tokens in the system prompt and the tools. */
  overhead: number;
  request(history: readonly Entry[]): ModelRequest;
}

/** Settles what the model is offered, and brings the history up to date with what has changed. */
export async function prepareStep(run: Run, offer: ServerOffer): Promise<Step> {
  const { turn, history, surroundings } = run;
  const { tools, skipped } = adaptTools([...run.tools, ...offer.tools], turn.provider);
  const known = lastOf(history.entries, "facts")?.facts;
  const news = skipped.filter(
    ({ spec }) => surroundings.role === "agent" && !known?.skipped.includes(spec.name),
  );
  for (const [reason, group] of Map.groupBy(news, (tool) => tool.reason))
    await notify(turn, `The model is not offered ${group.map(describe).join(", ")}: ${reason}.`);

  const skippedNames = skipped.map(({ spec }) => spec.name);
  await history.append(...brief(known, surroundings, offer.servers, skippedNames));
  const system = (entries: readonly Entry[]) =>
    systemPrompt(lastOf(entries, "system")?.text ?? "", offer.servers, turn.extras.instructions);
  return {
    overhead: tokensIn(system(history.entries) + JSON.stringify(tools)),
    request: (entries) => buildRequest(turn, system(entries), tools, inView(entries)),
  };
}

export async function warnOfUnseenFiles(turn: Turn, files: AttachedFile[]): Promise<void> {
  const unseen = files.filter(({ mediaType }) => !fileTypesOf(turn).includes(mediaType));
  if (unseen.length === 0) return;
  const names = unseen.map(({ name }) => `"${name}"`).join(", ");
  await notify(
    turn,
    `${turn.model} cannot be shown ${names}. It has been told where to find the file instead.`,
  );
}

function describe({ spec: { name, origin } }: SkippedTool): string {
  return origin ? `"${origin.tool}" from ${origin.server}` : `"${name}"`;
}
