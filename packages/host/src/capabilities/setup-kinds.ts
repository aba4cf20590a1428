import { phrase, type SetupPart, type Skill, type Subagent, worded } from "@patchbay/contract";
import { subagentListingTokens, tokensIn } from "@patchbay/engine";
import type { OfferedSetup, Setup } from "../setup/setup.ts";
import { withLines } from "../setup/skill-listing.ts";
import { skillToolTokens } from "../setup/turn-skills.ts";
import type { CapabilityKind, Granted, Listed } from "./kind.ts";

interface Definition<Part extends SetupPart> {
  kind: string;
  parts(offered: OfferedSetup): Part[];
  /** All of it runs, so without trust nothing is left of it. */
  needsTrustWhole?: boolean;
  row?(part: Part): Partial<Listed>;
  give?(parts: Part[]): Omit<Granted, "given">;
}

const subagentListingBytes = 2900;

/** Fits a list into its listing once, for as long as the set-up gives the same list. */
function listing<Part extends SetupPart>(of: (offered: OfferedSetup) => Part[], bytes?: number) {
  const fitted = new WeakMap<Part[], (Part & { line?: string })[]>();
  return (offered: OfferedSetup) => {
    const parts = of(offered);
    const lined = fitted.get(parts) ?? withLines(parts, bytes);
    fitted.set(parts, lined);
    return lined;
  };
}

/** The kinds that are read from the person's and the repository's files. */
export function setupKinds(setup: Pick<Setup, "offered" | "hookFailures">): CapabilityKind[] {
  function define<Part extends SetupPart>(definition: Definition<Part>): CapabilityKind {
    const { kind, parts, needsTrustWhole, row, give } = definition;
    const obstacleTo = (part: Part, { trusts }: OfferedSetup): Listed["obstacle"] =>
      part.problem ? "error" : needsTrustWhole && !trusts(part.runs) ? "untrusted" : undefined;
    return {
      kind,
      names: async (where) => parts(await setup.offered(where)).map(({ name }) => name),

      async list(where) {
        const offered = await setup.offered(where);
        const listed = parts(offered).map((part) => ({
          name: part.name,
          source: part.source,
          scope: part.scope,
          file: part.file,
          description: part.description,
          obstacle: obstacleTo(part, offered),
          needsTrust: !offered.trusts(part.runs) || undefined,
          ...worded("reason", part.problem),
          ...row?.(part),
        }));
        return { listed, problems: [] };
      },

      async grant({ isOn, workspace, engine }) {
        const offered = await setup.offered({ workspace, engine });
        const given = parts(offered).filter((part) => isOn(part.name) && !obstacleTo(part, offered));
        return { given, ...give?.(given) };
      },
    };
  }

  return [
    define({
      kind: "skill",
      parts: listing<Skill>(({ skills }) => skills),
      row: ({ line, onlyBy, argumentHint, problem }) => ({
        weights:
          problem || onlyBy === "person"
            ? []
            : [{ own: tokensIn(line ?? ""), shared: { skills: skillToolTokens() } }],
        onlyBy,
        argumentHint,
      }),
      give: (skills) => ({ skills }),
    }),
    define({
      kind: "subagent",
      parts: listing<Subagent>(({ subagents }) => subagents, subagentListingBytes),
      row: ({ line }) => ({
        weights: line ? [{ own: tokensIn(line), shared: { subagents: subagentListingTokens() } }] : [],
      }),
      give: (subagents) => ({ subagents }),
    }),
    define({
      kind: "hook",
      parts: ({ hooks }) => hooks,
      needsTrustWhole: true,
      row(hook) {
        const failure = setup.hookFailures.of(hook);
        return {
          description: [hook.command, ...(hook.args ?? [])].join(" "),
          ...(failure && worded("reason", phrase("Its last run failed. {failure}", { failure }))),
        };
      },
      give: (hooks) => ({ hooks }),
    }),
    define({ kind: "plugin", parts: ({ plugins }) => plugins, needsTrustWhole: true }),
  ];
}
