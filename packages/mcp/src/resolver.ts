import { messageOf, type ServerDefinition } from "@patchbay/contract";
import type { Environment } from "@patchbay/system";
import type { SignInTarget } from "./auth/browser-sign-in.ts";
import type { SignIns } from "./auth/sign-ins.ts";
import { missingClient, needsCredential } from "./catalog/match.ts";
import { type Expansion, expandDefinition, toLaunch } from "./config/launch.ts";
import { digest } from "./digest.ts";
import { disk } from "./discovery/machine.ts";
import type { Scope, Services } from "./options.ts";
import type { Status } from "./pool/health.ts";
import { secretsIn } from "./pool/mask.ts";
import type { Pool } from "./pool/pool.ts";
import type { PooledServer } from "./pool/pooled-server.ts";
import type { Foreign, Offered } from "./registry.ts";

/** An entry joined with what one account, in one folder, knows of it. */
export interface Resolved {
  entry: Offered;
  status: Status;
  /** Absent if it must not, or cannot, be started or contacted. */
  server?: PooledServer;
  /** Set for a remote server, even one that is not to be contacted before a sign-in. */
  remote?: SignInTarget;
}

export type Resolver = (scope: Scope, entry: Offered) => Promise<Resolved>;

/** Resolving reads the cache and the secret store. It starts and contacts nothing. */
export function createResolver(services: Services, pool: Pool, signIns: SignIns): Resolver {
  const { catalog } = services;

  return async (scope, entry) => {
    const { account, workspace: folder = services.defaultFolder } = scope;
    const { identity, definition, foreign } = entry;
    const without = (state: Status["state"], reason?: string) => ({ entry, status: { state, reason } });
    if (foreign?.standing === "untrusted")
      return without("untrusted", foreign.changed ? "new or changed in this repository" : undefined);
    if (entry.disabled) return without("unavailable", foreign?.off ?? "disabled in mcp.json");
    if (!definition) return without("error", entry.problem);

    const { login, child } = await services.environment();
    const expansion = await expand(definition, foreign, login, folder);
    if (!expansion.launch) return without("error", expansion.problem);
    const { launch, oauth = {}, variables } = expansion;

    const signIn = signIns.of(account, identity);
    try {
      if (launch.type !== "stdio") await signIn.load();
    } catch (error) {
      return without("error", messageOf(error));
    }

    const shared = definition.shared ?? true;
    const keyFor = (reach: unknown) => digest([account, identity, shared, reach]);
    const server = await pool.get({
      account,
      identity,
      scope: { account, workspace: scope.workspace, engine: scope.engine },
      key: keyFor(launch),
      family: keyFor((await expand(definition, foreign, login, "/any-folder")).launch ?? launch),
      launch,
      shared,
      env: child,
      secrets: secretsIn(launch, { ...variables, clientSecret: oauth.clientSecret ?? "" }, login),
      signIn,
    });
    if (launch.type === "stdio") return { entry, status: server.status(), server };

    const remote = { url: launch.url, oauth, signIn, server };
    if (server.credential || !needsCredential(catalog, definition))
      return { entry, status: server.status(), server, remote };
    const unavailable = missingClient(catalog, definition);
    return { ...without(unavailable ? "unavailable" : "not-connected", unavailable), remote };
  };
}

/** By the rules of the tool whose definition it is. */
async function expand(
  definition: ServerDefinition,
  foreign: Foreign | undefined,
  login: Environment,
  folder: string,
): Promise<Expansion> {
  if (!foreign) return expandDefinition(definition, login, folder);
  if (foreign.transport === "ws") return { problem: "Patchbay does not speak MCP over WebSocket" };
  const filled = (await foreign.fill?.(definition, folder, disk.text)) ?? { definition, variables: {} };
  return filled.problem ? { problem: filled.problem } : toLaunch(filled.definition, folder, filled.variables);
}
