import {
  capabilityId,
  type ItemBody,
  isOn,
  joined,
  notice,
  type Phrase,
  phrase,
  type Selection,
  serverCapability,
  switchAll,
  withSwitches,
} from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { AgentRow } from "@patchbay/store";
import { isUnderGrant } from "../approvals/rule-book.ts";
import { type RuleFilePorts, rulesOnDisk } from "../approvals/rule-files.ts";
import type { Capabilities } from "../capabilities/capabilities.ts";
import { whatItRuns } from "../setup/choose.ts";
import type { Setup } from "../setup/setup.ts";

export interface CarryOverPorts extends RuleFilePorts {
  account: string;
  mcp: Pick<Mcp, "names">;
  capabilities: Pick<Capabilities, "list">;
  setup: Pick<Setup, "offered" | "trust">;
}

const mostNamed = 8;

/** An engine's own set-up counts only on that engine, so a chat that moves to `engine` is offered other things. */
export async function carryOver(ports: CarryOverPorts, from: AgentRow, engine: string) {
  const { account, mcp, setup, capabilities } = ports;
  const { workspace } = from;
  async function read(engine: string) {
    const [{ hooks }, servers] = await Promise.all([
      setup.offered({ workspace, engine }),
      mcp.names({ account, workspace, engine }),
    ]);
    return {
      servers,
      hooks: new Map(hooks.map((each) => [whatItRuns(each), capabilityId("hook", each.name)])),
    };
  }
  const [before, after] = await Promise.all([read(from.engine), read(engine)]);

  // A hook that is in both tools' files has another id in each.
  const renamed = [...before.hooks].flatMap(([runs, was]) => {
    const now = after.hooks.get(runs) ?? was;
    return now === was ? [] : { was, now };
  });
  const { known, offered } = before.servers;
  // The former tool's definition disabled it, and the new one's of that name does not.
  const revived = after.servers.offered
    .filter((name) => known.includes(name) && !offered.includes(name))
    .map(serverCapability)
    .filter((id) => !Object.hasOwn(from.sources, id));

  /** Hooks come first, since one may be a guard. */
  async function had(row: AgentRow) {
    const [list, { rules }] = await Promise.all([
      capabilities.list({ workspace, engine: row.engine }, row.selection),
      rulesOnDisk(ports, row),
    ]);
    const ids = list.capabilities
      .filter(({ state }) => state !== "off" && state !== "untrusted")
      .sort((a, b) => Number(b.kind === "hook") - Number(a.kind === "hook"))
      .map(({ id }) => renamed.find(({ was }) => was === id)?.now ?? id);
    const allows = isUnderGrant(row) ? [] : rules.filter(({ effect }) => effect === "allow");
    return { ids, allows: allows.map(({ rule }) => rule) };
  }

  return {
    /** With what was off still off. */
    selection(selection: Selection): Selection {
      const hooks = renamed
        .filter(({ was, now }) => isOn(selection, was) !== isOn(selection, now))
        .map(({ was, now }) => [now, isOn(selection, was)]);
      const unnamed = revived.filter((id) => !(id in selection.switches));
      return withSwitches(selection, { ...switchAll(unnamed, false), ...Object.fromEntries(hooks) });
    },

    /** What the chat, as it stands after the move, has lost and gained by it. */
    async notices(to: AgentRow): Promise<ItemBody<"notice">[]> {
      const [then, now] = await Promise.all([had({ ...to, engine: from.engine }), had(to)]);
      const [lost, gained] = [namesIn(then, now), namesIn(now, then)];
      const losing = (names: Phrase) =>
        phrase("No longer in this chat: {names}. Import a tool's set-up to have it on every engine.", {
          names,
        });
      return [
        ...(lost ? [notice("warning", losing(lost))] : []),
        ...(gained ? [notice("info", phrase("New in this chat: {names}.", { names: gained }))] : []),
      ];
    },
  };
}

type Had = Record<"ids" | "allows", string[]>;

/** What `some` has and `others` lacks, if anything. */
function namesIn(some: Had, others: Had): Phrase | undefined {
  const only = (key: keyof Had) => [...new Set(some[key]).difference(new Set(others[key]))];
  const [ids, { length: count }] = [only("ids"), only("allows")];
  if (ids.length + count === 0) return undefined;
  const rules = count > 0 && phrase("{count, plural, one {# allow rule} other {# allow rules}}", { count });
  const shown = joined([rules, ids.slice(0, mostNamed).join(", ")], ", ");
  const more = ids.length - mostNamed;
  return more > 0 ? phrase("{shown} and {0} more", { shown, 0: more }) : shown;
}
