import { messageOf } from "@patchbay/contract";
import type { SignInTarget } from "./auth/browser-sign-in.ts";
import type { SignIns } from "./auth/sign-ins.ts";
import { missingClient, needsCredential } from "./catalog/match.ts";
import type { Entry } from "./config/entry.ts";
import { expandDefinition } from "./config/launch.ts";
import { digest } from "./digest.ts";
import type { Scope, Services } from "./options.ts";
import type { Status } from "./pool/health.ts";
import { secretsIn } from "./pool/mask.ts";
import type { Pool } from "./pool/pool.ts";
import type { PooledServer } from "./pool/pooled-server.ts";

/** An entry joined with what one account, in one folder, knows of it. */
export interface Resolved {
  entry: Entry;
  status: Status;
  /** Absent if it must not, or cannot, be started or contacted. */
  server?: PooledServer;
  /** Set for a remote server, even one that is not to be contacted before a sign-in. */
  remote?: SignInTarget;
}

export type Resolver = (scope: Scope, entry: Entry) => Promise<Resolved>;

/** Resolving reads the cache and the secret store. It starts and contacts nothing. */
export function createResolver(services: Services, pool: Pool, signIns: SignIns): Resolver {
  const { catalog } = services;

  return async ({ account, workspace: folder = services.defaultFolder }, entry) => {
    const { id, definition } = entry;
    const without = (state: Status["state"], reason?: string) => ({ entry, status: { state, reason } });
    if (entry.disabled) return without("unavailable", "disabled in mcp.json");
    if (!definition) return without("error", entry.problem);

    const { login, child } = await services.environment();
    const expansion = expandDefinition(definition, login, folder);
    if (!expansion.launch) return without("error", expansion.problem);
    const { launch, oauth = {}, variables } = expansion;

    const signIn = signIns.of(account, id);
    try {
      if (launch.type !== "stdio") await signIn.load();
    } catch (error) {
      return without("error", messageOf(error));
    }

    const shared = definition.shared ?? true;
    const keyFor = (reach: unknown) => digest([account, id, shared, reach]);
    const server = await pool.get({
      account,
      id,
      folder,
      key: keyFor(launch),
      family: keyFor(expandDefinition(definition, login, "/any-folder").launch),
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
