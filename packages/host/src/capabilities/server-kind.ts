import { ownSource, type ServerState } from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { Configuration } from "../settings/configuration.ts";
import type { CapabilityKind, Listed } from "./kind.ts";
import { type WeighingPorts, weighServers } from "./server-weights.ts";

export interface ServerKindOptions {
  account: string;
  mcp: Mcp;
  engines: WeighingPorts["engines"];
  configuration: Pick<Configuration, "settings">;
}

const obstacles: Record<ServerState, Listed["obstacle"]> = {
  connected: undefined,
  unchecked: undefined,
  starting: undefined,
  "not-connected": "unavailable",
  expired: "unavailable",
  unavailable: "unavailable",
  untrusted: "untrusted",
  error: "error",
};

export function serverKind({ account, mcp, engines, configuration }: ServerKindOptions): CapabilityKind {
  const mcpOff = async () => (await configuration.settings.read()).mcpMode === "disabled";
  return {
    kind: "server",

    names: async ({ workspace, engine }) => (await mcp.names({ account, workspace, engine })).offered,

    async list(chat, selection) {
      const scope = {
        account,
        workspace: chat.workspace,
        engine: chat.engine,
        choices: selection.serverChoices,
      };
      const { servers, problems } = await mcp.list(scope, { hidden: [] });
      const { weightsOf } = await weighServers({ mcp, engines }, scope, selection, chat);
      const off = await mcpOff();
      const listed = servers
        .filter(({ installed }) => installed)
        .map(({ id, origin, state, enabled }) => ({
          name: id,
          source: origin?.source ?? ownSource,
          weights: enabled && (off ? [] : weightsOf(id)),
          obstacle: off ? "unavailable" : obstacles[state],
        }));
      return { listed, problems };
    },

    async grant({ selection, settings, ...turn }) {
      if (settings.mcpMode === "disabled") return { given: [] };
      const servers = await mcp.grant({ account, ...turn, choices: selection.serverChoices });
      return {
        servers,
        given: servers.origins.map(({ id, source }) => ({ name: id, source: source ?? ownSource })),
      };
    },
  };
}
