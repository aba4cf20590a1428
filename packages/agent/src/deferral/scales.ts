import type { ContextUse } from "@patchbay/contract";
import { type Scales, type ToolSpec, tokensIn, toolTokens, type WholeOffer } from "@patchbay/engine";
import { factsOf, type ModelChoice } from "@patchbay/models";
import { serversHeading, serverText } from "../prompt/servers.ts";
import { callTool } from "./call-tool.ts";
import { definitionsHeading } from "./definitions.ts";
import { farewell } from "./farewell.ts";
import { layOut, roomOf } from "./layout.ts";
import { loadTools } from "./load-tools.ts";

const weightless: Scales = { server: () => ({ own: 0 }), tool: () => ({ own: 0 }) };

/** Weighs the parts of a chat's next request by the layout that it will have. `latest` is of the last one. */
export function scalesFor(whole: WholeOffer, choice: ModelChoice, latest?: ContextUse): Scales {
  if (factsOf(choice).tools === false) return weightless;
  const { chipped = [], defined = [] } = latest?.loaded ?? {};
  // A local server tells its window only when it is asked, as it was for the last request.
  const isGuess = factsOf(choice).contextWindow === undefined;
  const room = { ...roomOf(choice), ...(latest && isGuess && { window: latest.window }) };
  const layout = layOut(whole, new Set(chipped), room);
  const upFront = new Set(layout.upFront);
  const inConversation = new Set(defined).difference(upFront);
  const heading = tokensIn(serversHeading);
  const loading = toolTokens(loadTools({ tools: [] }, choice)) + toolTokens(callTool);

  const partsOf = new Map(
    whole.servers.map((server) => {
      const { id } = server;
      const deferred = layout.deferred.get(id);
      const line = (names: string[]) =>
        tokensIn(serverText({ ...server, listed: deferred && { ...deferred, names, total: names.length } }));
      const wasShown = latest?.breakdown?.servers.some((each) => each.id === id);
      const note = (wasShown && farewell(id, whole, layout, choice)) || "";
      const advice = server.instructions && !deferred?.inUse ? serverText(server) : "";
      const present = { heading, [`line ${id}`]: line([]) - tokensIn(note) };
      const listing = { loading, [`list ${id}`]: line([""]) - line([]) };
      const defining = { [`advice ${id}`]: tokensIn(definitionsHeading + advice) };
      return [id, { deferred, present, listing, defining }];
    }),
  );

  return {
    server: (id) => ({ own: 0, shared: partsOf.get(id)?.present }),
    tool(spec: ToolSpec) {
      const { name, origin } = spec;
      const { deferred, listing, defining } = (origin && partsOf.get(origin.server)) ?? {};
      if (!deferred) return { own: toolTokens(spec) };
      const isDefined = inConversation.has(name);
      const schema = isDefined || upFront.has(name) ? toolTokens(spec) : 0;
      return {
        own: schema + (deferred.named.has(name) ? tokensIn(name) : 0),
        shared: isDefined ? { ...listing, ...defining } : listing,
      };
    },
  };
}
