import {
  type Hook,
  type LeftBehind,
  type Library,
  ownSource,
  phrase,
  type SetupPart,
  sharedSource,
} from "@patchbay/contract";

type Origin = Pick<SetupPart, "source" | "scope">;

/**
 * What a chat is offered when the set-ups of `tools` count: one part of each name. A repository's needs no import,
 * since whatever in it would run waits for trust.
 */
export function choose(library: Library, tools: readonly string[]): Library {
  const counts = ({ source, scope }: Origin) =>
    scope === "project" || [ownSource, sharedSource, ...tools].includes(source);
  const left = library.left.filter(counts);

  function winners<Part extends SetupPart>(parts: Part[], keyOf = (part: Part) => part.name): Part[] {
    return [...Map.groupBy(parts.filter(counts), keyOf).values()].flatMap((rivals) => {
      const winner = rivals.find(({ problem }) => !problem) ?? rivals[0];
      if (!winner) return [];
      left.push(...rivals.filter(({ file }) => file !== winner.file).map((part) => beaten(part, winner)));
      return [winner];
    });
  }

  // A repository's copy of the person's own hook must not make it wait for trust.
  const hooks = library.hooks.toSorted((a, b) => Number(Boolean(a.runs)) - Number(Boolean(b.runs)));
  return {
    skills: winners(library.skills),
    subagents: winners(library.subagents),
    hooks: winners(winners(hooks, whatItRuns)),
    plugins: winners(library.plugins),
    left,
  };
}

/** People copy one hook into each tool's files, and it is to run once. */
export const whatItRuns = ({ event, matcher, command, args, plugin }: Hook) =>
  JSON.stringify([event, matcher, command, args, plugin]);

function beaten({ source, scope, file, name, problem }: SetupPart, winner: SetupPart): LeftBehind {
  const reason = problem ?? phrase("The one in {file} is used instead.", { file: winner.file });
  return { source, scope, file, name, reason };
}
