import { type Phrase, phrase } from "@patchbay/contract";
import { type EngineEvent, summaryInstructions, tokensIn } from "@patchbay/engine";
import { explain, windowOf } from "@patchbay/models";
import { sliceByTokens } from "tokenx";
import { textOf } from "../history/entries.ts";
import { buildRequest } from "../request/request.ts";
import { ask } from "./ask.ts";
import type { Run } from "./run.ts";

/** A model that cannot take a part of this size cannot work as an agent. */
const leastPartTokens = 500;

const mostWords = 1500;
/** How often a summary that is cut short is asked for again, at half the length. */
const mostShortenings = 2;

export type Summary = { text: string } | { problem: Phrase };

/** A record too long for one request, as after a move to a smaller model, is folded in part by part. */
export async function summarize(
  { turn, choice, timing, signal }: Run,
  record: string,
  keep: string,
): Promise<Summary> {
  // None of this is the agent's reply.
  async function emit(event: EngineEvent): Promise<void> {
    if (event.type === "item" && event.body.kind === "retry") await turn.emit(event);
  }

  const { window } = windowOf(choice);
  let partTokens = Math.floor(window * 0.6);
  let shortenings = 0;
  let text = "";
  for (let rest = record; rest; ) {
    const part = sliceByTokens(rest, 0, partTokens) || rest;
    const words = Math.floor(Math.min(mostWords, window / 16) / 2 ** shortenings);
    const sections = [
      text && `Your summary of the record's earlier part, which the new one replaces:\n${text}`,
      `<record>\n${part}\n</record>`,
      keep && `The person asks that the summary keep: ${keep}`,
      `Write the summary now, in under ${words} words.`,
    ];
    const message = { type: "user", text: sections.filter(Boolean).join("\n\n") } as const;
    const request = buildRequest({ ...choice, effort: undefined }, summaryInstructions, [], [message]);
    const { parts, usage, failure } = await ask(request, emit, timing, signal);
    if (usage) await turn.emit({ type: "usage", ...usage.spent });
    if (signal.aborted) return { problem: phrase("It was stopped.") };
    if (failure?.kind === "length") {
      // The record can take far more of a small model's tokens than was estimated, and leave no room to write in.
      if (usage && usage.total > window * 0.95)
        partTokens = Math.max(leastPartTokens, Math.floor(tokensIn(part) / 2));
      if (shortenings++ < mostShortenings) continue;
      return {
        problem: phrase("The summary was cut short at the model's length limit, so the chat is kept whole."),
      };
    }
    if (failure) {
      partTokens = Math.floor(tokensIn(part) / 2);
      if (failure.kind !== "overflow" || partTokens < leastPartTokens) return { problem: explain(failure) };
      continue;
    }
    text = textOf(parts);
    if (!text) return { problem: phrase("The model wrote no summary. Try again, or choose another model.") };
    rest = rest.slice(part.length);
  }
  return { text };
}
