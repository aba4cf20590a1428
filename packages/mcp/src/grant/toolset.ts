import { type Phrase, phrase } from "@patchbay/contract";
import type { ToolSpec } from "@patchbay/engine";
import { passesFilter } from "@patchbay/setup";
import { heldBack } from "../choice.ts";
import type { ListedTool, Listing } from "../protocol/listing.ts";
import { isFor, whySkipped } from "../protocol/listing.ts";
import type { Granted } from "./decide.ts";
import { specOf } from "./tool-spec.ts";

export interface Route {
  granted: Granted;
  tool: ListedTool;
  spec: ToolSpec;
}

/** What one turn has been shown. Tools join as their servers list them; none leaves or changes before it ends. */
export class Toolset {
  /** By the name that the model uses. */
  readonly routes = new Map<string, Route>();
  /** Those that the chat's choices hold back, by the name that they would have. */
  readonly withheld = new Map<string, Route>();
  /** The first listing that the turn saw of each server. */
  readonly listings = new Map<Granted, Listing>();
  readonly withResources = new Set<Granted>();
  /** For the person. */
  readonly skipped = new Map<string, Phrase>();
  readonly #seen = new WeakSet<Listing>();

  add(granted: Granted, listing: Listing): void {
    if (this.#seen.has(listing)) return;
    this.#seen.add(listing);
    if (!this.listings.has(granted)) this.listings.set(granted, listing);
    if (listing.resources.length > 0) this.withResources.add(granted);

    for (const tool of listing.tools.filter(({ name }) => passesFilter(granted.filter, name))) {
      if (!isFor("model", tool)) continue;
      const spec = specOf(granted.id, tool);
      const taken = this.routes.get(spec.name);
      const clash = taken && (taken.granted !== granted || taken.tool.name !== tool.name);
      const reason =
        whySkipped(tool) ??
        (clash ? phrase("another tool has the name {name}", { name: spec.name }) : undefined);
      if (reason)
        this.skipped.set(
          `${granted.id} ${tool.name}`,
          phrase('The tool "{name}" of the MCP server "{id}" was skipped: {reason}.', {
            name: tool.name,
            id: granted.id,
            reason,
          }),
        );
      else if (!taken)
        (heldBack(granted.chosen, tool) ? this.withheld : this.routes).set(spec.name, {
          granted,
          tool,
          spec,
        });
    }
  }

  /** The person's choices have left it no tool, so its instructions go too. Only Read-only leaves it its resources. */
  isSilenced(granted: Granted): boolean {
    const switchedOff = (route: Route) =>
      route.granted === granted &&
      (heldBack(granted.chosen, route.tool) === "switch" || !this.withResources.has(granted));
    return (
      this.withheld.values().some(switchedOff) &&
      !this.routes.values().some((route) => route.granted === granted)
    );
  }

  /** By name, since some servers list their tools in a different order each time. */
  specs(): ToolSpec[] {
    return [...this.routes.values()].map(({ spec }) => spec).sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}
