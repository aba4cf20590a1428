import { builtinEngine, isServerOn, type Selection } from "@patchbay/contract";
import { type Scales, savingsIn, type ToolSpec, toolTokens, type Weight } from "@patchbay/engine";
import type { Mcp, Scope } from "@patchbay/mcp";
import type { AgentRow } from "@patchbay/store";
import type { Engines } from "../engines/engines.ts";

/** What is known of a chat that has begun. */
export type ChatSoFar = Partial<Pick<AgentRow, "model" | "context" | "permission">>;

export interface WeighingPorts {
  mcp: Pick<Mcp, "prospect">;
  engines: Pick<Engines, "find">;
}

/** For an engine that puts its requests together itself. */
const bySchema: Scales = { server: () => ({ own: 0 }), tool: (spec) => ({ own: toolTokens(spec) }) };

/** What each server and each tool adds to a chat's next request, or would if it were on. */
export async function weighServers(
  { mcp, engines }: WeighingPorts,
  scope: Scope,
  selection: Selection,
  chat: ChatSoFar,
) {
  const isOn = (id: string) => isServerOn(selection, id);
  const prospect = await mcp.prospect({ ...scope, isOn });
  const isOffered = ({ changes }: ToolSpec) => !changes || chat.permission !== "plan";
  const whole = { ...prospect.whole, tools: prospect.whole.tools.filter(isOffered) };
  const scales = (await engines.find(scope.engine ?? builtinEngine)?.scales?.(whole, chat)) ?? bySchema;

  const servers = new Map(
    prospect.servers.map(({ id, on, off, forResources, silenced }) => {
      const resources = Object.fromEntries(forResources.map((spec) => [spec.name, toolTokens(spec)]));
      const bare: Weight = { own: 0, shared: { ...scales.server(id).shared, ...resources } };
      const weigh = (spec: ToolSpec): [string | undefined, Weight] => {
        const { own, shared }: Weight = isOffered(spec) ? scales.tool(spec) : { own: 0 };
        // A server goes with its last tool.
        return [spec.origin?.tool, { own, shared: { ...bare.shared, ...shared } }];
      };
      const inUse = new Map(on.map(weigh));
      const weights = on.length > 0 || silenced ? [...inUse.values()] : [bare];
      return [id, { weights, tools: new Map([...inUse, ...off.map(weigh)]) }];
    }),
  );
  const weightsOf = (id: string) => servers.get(id)?.weights ?? [];
  const savingsWith = (also?: string) =>
    savingsIn([...servers.keys()].filter((id) => isOn(id) || id === also).flatMap(weightsOf));

  return {
    weightsOf,
    /** What each server's switch saves. */
    ofServers(): (id: string) => number {
      const saved = savingsWith();
      return (id) => saved(weightsOf(id));
    },
    /** What the switch of each of a server's tools saves while that server is on. */
    ofTools(id: string): (tool: string) => number {
      const saved = savingsWith(id);
      return (tool) => saved([servers.get(id)?.tools.get(tool) ?? []].flat());
    },
  };
}
