import {
  type Capability,
  type CapabilityList,
  capabilityId,
  isNew,
  isOn,
  PatchbayError,
  type Selection,
  splitCapability,
  verbatim,
} from "@patchbay/contract";
import { savingsIn } from "@patchbay/engine";
import type { CapabilityKind, GrantRequest, Listed, Where } from "./kind.ts";
import { withPlugins } from "./plugins.ts";
import type { ChatSoFar } from "./server-weights.ts";

/** All that one account's chats can switch, by id. */
export function createCapabilities(kinds: CapabilityKind[]) {
  const ofEach = <T>(ask: (kind: CapabilityKind) => Promise<T>) => Promise.all(kinds.map(ask));

  return {
    /** The ids of those that have a switch, of every kind or `only` one. */
    async offered(where: Where, only?: string): Promise<string[]> {
      const ids = await ofEach(async ({ kind, names }) =>
        (only ?? kind) === kind ? (await names(where)).map((name) => capabilityId(kind, name)) : [],
      );
      return ids.flat();
    },

    async list(where: Where & ChatSoFar, selection: Selection, used: string[] = []): Promise<CapabilityList> {
      const lists = await ofEach(async ({ kind, list }) => ({ kind, ...(await list(where, selection)) }));
      const all = lists.flatMap(({ kind, listed }) =>
        listed.map((each) => shown(kind, each, selection, used)),
      );
      const weights = new Map(
        lists.flatMap(({ kind, listed }) =>
          listed.map(({ name, weights }) => [capabilityId(kind, name), weights]),
        ),
      );
      const weightsOf = (some: Capability[]) => some.flatMap(({ id }) => weights.get(id) ?? []);
      const saving = savingsIn(weightsOf(all.filter(({ state }) => state !== "off")));
      const saved = (some: Capability[]) => saving(weightsOf(some));
      const priced = all.map((each) => (weights.get(each.id) ? { ...each, tokens: saved([each]) } : each));
      return {
        capabilities: withPlugins(priced, selection, saved),
        problems: lists.flatMap(({ problems }) => problems),
      };
    },

    async grant(request: Omit<GrantRequest, "isOn">) {
      const all = await ofEach(async ({ kind, grant }) => {
        const idOf = (name: string) => capabilityId(kind, name);
        const granted = await grant({ ...request, isOn: (name) => isOn(request.selection, idOf(name)) });
        return { ...granted, given: granted.given.map(({ name, source }) => [idOf(name), source] as const) };
      });
      return {
        servers: all.find(({ servers }) => servers)?.servers,
        skills: all.flatMap(({ skills = [] }) => skills),
        subagents: all.flatMap(({ subagents = [] }) => subagents),
        hooks: all.flatMap(({ hooks = [] }) => hooks),
        tools: all.flatMap(({ tools = [] }) => tools),
        instructions: all.flatMap(({ instructions = [] }) => instructions),
        /** Whose set-up each comes from, by id. */
        sources: Object.fromEntries(all.flatMap(({ given }) => given)),
      };
    },

    /** A misspelt kind would leave on what was meant to go off. A name may be of something that is away. */
    requireKnownKinds(ids: string[]): void {
      const known = kinds.map(({ kind }) => kind);
      const stray = ids.find((id) => !known.includes(splitCapability(id).kind));
      if (stray === undefined) return;
      throw new PatchbayError(
        "BAD_REQUEST",
        verbatim(`"${stray}" is of no known kind. The kinds are: ${known.join(", ")}.`),
      );
    },
  };
}

export type Capabilities = ReturnType<typeof createCapabilities>;

function shown(
  kind: string,
  { obstacle, weights: _, ...listed }: Listed,
  selection: Selection,
  used: string[],
): Capability {
  const id = capabilityId(kind, listed.name);
  const state = isOn(selection, id) ? (obstacle ?? "on") : "off";
  return {
    id,
    kind,
    ...listed,
    state,
    new: isNew(selection, id) || undefined,
    used: used.includes(id) || undefined,
  };
}
