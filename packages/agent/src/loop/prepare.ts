import { type ContextUse, phrase, worded } from "@patchbay/contract";
import { type ToolSpec, tokensIn, toolTokens } from "@patchbay/engine";
import { factsOf, windowOf } from "@patchbay/models";
import { callTool } from "../deferral/call-tool.ts";
import { definedNames, latestWithin, withDefinitions } from "../deferral/definitions.ts";
import { farewell } from "../deferral/farewell.ts";
import { layOut, roomOf, wholeOf } from "../deferral/layout.ts";
import { loadTools } from "../deferral/load-tools.ts";
import { loadedNames, type Selection, select } from "../deferral/select.ts";
import { type Breakdown, scaled } from "../history/breakdown.ts";
import { type Entry, lastOf } from "../history/entries.ts";
import { inView } from "../history/in-view.ts";
import { tokensOf } from "../history/tokens.ts";
import { brief } from "../prompt/briefing.ts";
import { serversSection, serverText } from "../prompt/servers.ts";
import { buildRequest, type ModelRequest } from "../request/request.ts";
import { adaptTools, type SkippedTool } from "../request/tools.ts";
import { notify } from "./notify.ts";
import type { Run } from "./run.ts";

/** Among the skipped tools, for a model that can call none. */
const everyTool = "*";

export interface Step {
  /** The servers' tools whose schemas the model is sent. */
  shown: ToolSpec[];
  /** The tokens in the system prompt and the tools. */
  overhead: number;
  request(history: readonly Entry[]): ModelRequest;
  /** For the history as it is now, which with the overhead comes to `tokens`. */
  contextUse(tokens: number): ContextUse;
}

/** Settles what the model is offered, and brings the history up to date with what has changed. */
export async function prepareStep(run: Run): Promise<Step> {
  const { turn, choice, history, surroundings } = run;
  const callsTools = factsOf(choice).tools !== false;
  const offer = callsTools ? run.offer : { servers: [], tools: [] };
  const loaded = loadedNames(history.entries);
  const whole = wholeOf(offer);
  const chips = run.chips.intersection(new Set(offer.servers.map(({ id }) => id)));
  const chipped = whole.tools
    .filter(({ name, origin }) => origin && chips.has(origin.server) && !loaded.has(name))
    .map(({ name }) => name);
  const layout = layOut(whole, loaded.union(new Set(chipped)), roomOf(choice));
  const selection = select(offer, layout);
  const usable = run.tools.filter(({ changes }) => !changes || turn.permission !== "plan");
  const own = callsTools
    ? [...usable, ...(selection.deferred ? [loadTools(offer, choice), callTool] : [])]
    : [];
  const { tools, skipped } = adaptTools([...own, ...selection.tools], choice);

  const known = lastOf(history.entries, "facts")?.facts;
  surroundings.permission = turn.permission;
  surroundings.checkout = await turn.checkout(known?.branch);
  surroundings.instructions = await run.instructions.current();
  await warnOfCuts(run);
  const news = skipped.filter(
    ({ spec }) => surroundings.role === "agent" && !known?.skipped.includes(spec.name),
  );
  for (const [reason, group] of Map.groupBy(news, (tool) => tool.reason))
    await notify(
      turn,
      phrase("The model is not offered {group}: {reason}.", {
        group: group.map(describe).join(", "),
        reason,
      }),
    );
  if (!callsTools && !known?.skipped.includes(everyTool))
    await notify(
      turn,
      phrase("{model} cannot call tools, so it can only talk. Choose another model for work on files.", {
        model: turn.model,
      }),
    );

  const skippedNames = callsTools ? skipped.map(({ spec }) => spec.name) : [everyTool];
  await history.append(
    ...brief(known, surroundings, offer, skippedNames, (id) => Boolean(farewell(id, whole, layout, choice))),
    ...(chipped.length > 0 ? [{ type: "loaded" as const, names: chipped }] : []),
  );

  const base = (entries: readonly Entry[]) => lastOf(entries, "system")?.text ?? "";
  const sections = [...serversSection(selection.servers), ...turn.extras.instructions];
  const inConversation = definedNames(inView(history.entries));
  const defined = latestWithin(Infinity, inConversation, offer);
  const shown = [...new Set([...selection.tools, ...defined])];
  const sent = [...own, ...shown].filter(({ name }) => !skippedNames.includes(name));
  const fixed = weigh([base(history.entries), ...turn.extras.instructions], selection, sent);
  const listed = surroundings.instructions.map(({ name, tokens, cut }) => ({
    name,
    tokens,
    ...worded("problem", cut && phrase("cut to fit the model's window")),
  }));
  return {
    shown,
    overhead: fixed.servers.reduce((sum, { tokens }) => sum + tokens, fixed.prompt),
    request: (entries) =>
      buildRequest(
        choice,
        [base(entries), ...sections].join("\n\n"),
        tools,
        withDefinitions(inView(entries), offer, selection),
      ),
    contextUse: (tokens) => ({
      tokens,
      ...windowOf(choice),
      breakdown: scaled({ ...fixed, conversation: tokensOf(inView(history.entries)) }, tokens),
      ...(layout.upFront.length + inConversation.length > 0 && {
        loaded: { chipped: layout.upFront, defined: inConversation },
      }),
      ...(listed.length > 0 && { instructions: listed }),
    }),
  };
}

async function warnOfCuts({ turn, surroundings, instructions: { knownCuts } }: Run): Promise<void> {
  const names = surroundings.instructions.flatMap(({ name, cut }) =>
    cut && !knownCuts.has(name) ? name : [],
  );
  if (names.length === 0) return;
  for (const name of names) knownCuts.add(name);
  await notify(
    turn,
    phrase(
      "{model} has no room for all of {names}. Shorten the instructions, or choose a model with a larger window.",
      {
        model: turn.model,
        names: names.length > 5 ? `${names.slice(0, 5).join(", ")}, …` : names.join(", "),
      },
    ),
  );
}

function weigh(prompt: string[], { servers }: Selection, tools: ToolSpec[]): Omit<Breakdown, "conversation"> {
  const byServer = Map.groupBy(tools, (tool) => tool.origin?.server);
  const total = (texts: string[], specs: ToolSpec[] = []) =>
    [...texts.map(tokensIn), ...specs.map(toolTokens)].reduce((sum, tokens) => sum + tokens, 0);
  return {
    prompt: total(prompt, byServer.get(undefined)),
    servers: servers.map((server) => ({
      id: server.id,
      tokens: total([serverText(server)], byServer.get(server.id)),
    })),
  };
}

function describe({ spec: { name, origin } }: SkippedTool): string {
  return origin ? `"${origin.tool}" from ${origin.server}` : `"${name}"`;
}
