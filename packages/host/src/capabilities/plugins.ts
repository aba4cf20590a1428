import { type Capability, hasPartNamedOn, pluginOf, type Selection } from "@patchbay/contract";

/** Ties each part to its plugin, whose row then speaks for them all. `saved` is what some parts add to a request. */
export function withPlugins(
  all: Capability[],
  selection: Selection,
  saved: (parts: Capability[]) => number,
): Capability[] {
  const plugins = new Set(all.flatMap(({ id, kind }) => (kind === "plugin" ? id : [])));
  const tied = all.map((each) => {
    const plugin = pluginOf(each.id);
    return plugin && plugins.has(plugin) ? { ...each, plugin } : each;
  });
  const partsOf = Map.groupBy(tied, ({ plugin }) => plugin);

  function summed(plugin: Capability): Capability {
    const parts = partsOf.get(plugin.id) ?? [];
    const state = plugin.state === "off" && hasPartNamedOn(selection, parts) ? "on" : plugin.state;
    const moves = (part: Capability) =>
      state === "off" ? selection.switches[part.id] !== false : part.state !== "off";
    return {
      ...plugin,
      state,
      tokens: saved(parts.filter(moves)),
      used: parts.some(({ used }) => used) || undefined,
      needsTrust: plugin.needsTrust || parts.some(({ needsTrust }) => needsTrust) || undefined,
    };
  }
  return tied.map((each) => (plugins.has(each.id) ? summed(each) : each));
}
