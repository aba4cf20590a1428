import type { ToolSpec } from "@patchbay/engine";
import MiniSearch from "minisearch";

const loadedBySearch = 5;

export interface Found {
  chosen: ToolSpec[];
  /** Further matches, the best first. */
  others: ToolSpec[];
  /** Words that have the form of a tool's name, and are none of `tools`. */
  unknown: string[];
}

/** A query of nothing but names chooses exactly those. Any other also chooses the best few matches for its words. */
export function findTools(tools: ToolSpec[], query: string): Found {
  const named = new Set<ToolSpec>();
  const unknown: string[] = [];
  const words: string[] = [];
  // Models that are used to other agents put "select:" before a list of names.
  for (const word of query.replace(/^select:/, "").match(/[^\s,;"'`[\]]+/g) ?? []) {
    const [tool, twin] = tools.filter(({ name, origin }) => word === name || word === origin?.tool);
    if (tool && !twin) named.add(tool);
    if (word.startsWith("mcp__") && !tool) unknown.push(word);
    else if (!tool || twin) words.push(word);
  }
  if (words.length === 0 && unknown.length === 0) return { chosen: [...named], others: [], unknown };

  const matches = rank(tools, query).filter((tool) => !named.has(tool));
  const taken = words.length > 0 ? loadedBySearch : 0;
  return { chosen: [...named, ...matches.slice(0, taken)], others: matches.slice(taken), unknown };
}

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** Parts snake_case and camelCase, and scripts that are written without spaces. */
function tokenize(text: string): string[] {
  const runs = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return runs.flatMap((run) =>
    /^\w+$/.test(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment),
  );
}

function rank(tools: ToolSpec[], query: string): ToolSpec[] {
  const index = new MiniSearch({ fields: ["server", "tool", "description"], tokenize });
  index.addAll(tools.map(({ origin, description }, id) => ({ id, ...origin, description })));
  const results = index.search(query.replaceAll("mcp__", ""), {
    boost: { server: 2, tool: 3 },
    prefix: (term) => term.length > 2,
    fuzzy: (term) => term.length > 4 && 0.2,
  });
  return results.flatMap(({ id }) => tools[id] ?? []);
}
