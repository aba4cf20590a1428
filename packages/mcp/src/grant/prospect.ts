import type { ToolSpec, WholeOffer } from "@patchbay/engine";
import { resourceTools } from "./resources.ts";
import { Toolset } from "./toolset.ts";
import { followWholeOffer, type Possible } from "./whole-offer.ts";

/** What each server would bring to a chat's next turn, if it were switched on. */
export interface Prospect {
  whole: WholeOffer;
  servers: {
    id: string;
    on: ToolSpec[];
    /** Held back by the chat's choices. */
    off: ToolSpec[];
    /** The tools that it shares with every other server that has resources. */
    forResources: ToolSpec[];
    /** With no tool left, nothing else of it is offered either. */
    silenced: boolean;
  }[];
}

export function prospectOf(possible: Possible[]): Prospect {
  const toolset = new Toolset();
  for (const { granted } of possible)
    if (granted.server.offered) toolset.add(granted, granted.server.offered);
  const byServer = (routes: Toolset["routes"]) => Map.groupBy(routes.values(), ({ granted }) => granted);
  const on = byServer(toolset.routes);
  const off = byServer(toolset.withheld);
  return {
    whole: followWholeOffer(possible)(),
    servers: [...toolset.listings.keys()].map((granted) => ({
      id: granted.id,
      on: on.get(granted)?.map(({ spec }) => spec) ?? [],
      off: off.get(granted)?.map(({ spec }) => spec) ?? [],
      forResources: toolset.withResources.has(granted) ? resourceTools : [],
      silenced: off.has(granted) && toolset.isSilenced(granted),
    })),
  };
}
