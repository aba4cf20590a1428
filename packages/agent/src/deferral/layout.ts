import { type ServerOffer, type ToolSpec, tokensIn, toolTokens, type WholeOffer } from "@patchbay/engine";
import { type ModelChoice, serviceOf, windowOf } from "@patchbay/models";
import { serverText } from "../prompt/servers.ts";
import { latestWithin } from "./definitions.ts";

const budgetTokens = 8000;

/** About as many as fill the budget again. Beyond them, tools are found by search. */
const mostNames = 1000;
const tokensPerName = 8;

/** Of a provider's limit on tools, kept for the built-in ones. */
const ownTools = 32;

/** What a model can take. */
export interface Room {
  window: number;
  /** Of servers' tools, in one request. */
  mostTools?: number;
}

export function roomOf(choice: ModelChoice): Room {
  return { window: windowOf(choice).window, mostTools: (serviceOf(choice).maxTools ?? Infinity) - ownTools };
}

/**
 * Which tools a request defines, and which it only names. It is worked out as if every switch were on. So what goes
 * off only ever takes its own part out of a request, and leaves no room that the rest would grow into.
 */
export interface Layout {
  /** By server. `inUse` once any of its tools is loaded. */
  deferred: Map<string, { named: Set<string>; inUse: boolean }>;
  /** The deferred servers' tools that are among the request's own all the same. */
  upFront: string[];
}

export const wholeOf = (offer: ServerOffer): WholeOffer => offer.whole ?? offer;

export function layOut(whole: WholeOffer, loaded: ReadonlySet<string>, room: Room): Layout {
  const { window, mostTools = Infinity } = room;
  const { servers, tools } = whole;
  const budget = Math.min(budgetTokens, window / 4);
  // One that has never been met could be of any size.
  if (!servers.some(({ unmet }) => unmet) && fits(servers, tools, budget, mostTools))
    return { deferred: new Map(), upFront: [] };

  // Half of the room is shared out evenly, and a server that needs no more than its part stays whole.
  const byServer = Map.groupBy(tools, (tool) => tool.origin?.server);
  const toolsOf = (id: string) => byServer.get(id) ?? [];
  const parts = 2 * servers.length;
  const large = servers.filter((each) => !fits([each], toolsOf(each.id), budget / parts, mostTools / parts));
  const share = fairShare(
    servers.map((each) => (each.unmet ? Infinity : large.includes(each) ? toolsOf(each.id).length : 0)),
    Math.min(mostNames, Math.floor(window / tokensPerName / 8)),
  );
  const deferred: Layout["deferred"] = new Map();
  for (const { id } of large) {
    const names = toolsOf(id).map(({ name }) => name);
    deferred.set(id, {
      named: new Set(names.slice(0, share)),
      inUse: names.some((name) => loaded.has(name)),
    });
  }
  const loadable = large.flatMap(({ id }) => toolsOf(id));
  const places = mostTools - (tools.length - loadable.length);
  const upFront = latestWithin(window * 0.3, loaded, { tools: loadable }).map(({ name }) => name);
  return { deferred, upFront: upFront.slice(Math.max(0, upFront.length - places)) };
}

/** Stops counting at the budget, since an offer can be a hundred times that. */
function fits(servers: WholeOffer["servers"], tools: ToolSpec[], budget: number, mostTools: number): boolean {
  let left = budget;
  const leavesRoom = (tokens: number) => {
    left -= tokens;
    return left >= 0;
  };
  return (
    tools.length <= mostTools &&
    tools.every((tool) => leavesRoom(toolTokens(tool))) &&
    servers.every((server) => leavesRoom(tokensIn(serverText(server))))
  );
}

/** The most names for one server, such that small servers keep all of theirs and large ones share the rest. */
function fairShare(counts: number[], most: number): number {
  let room = most;
  for (const [index, count] of counts.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(room / (counts.length - index));
    if (count > share) return share;
    room -= count;
  }
  return most;
}
