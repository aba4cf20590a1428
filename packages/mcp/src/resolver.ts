import { choiceOf, type Phrase, phrase, phraseOf, type ServerDefinition } from "@patchbay/contract";
import { disk, type Expansion, expandDefinition, type Launch, toLaunch } from "@patchbay/setup";
import type { Environment } from "@patchbay/system";
import { digest } from "@patchbay/system";
import type { SignIns } from "./auth/sign-ins.ts";
import type { SignInTarget } from "./browser-sign-in.ts";
import { missingClient, needsCredential, readOnlyUrl } from "./catalog/match.ts";
import type { Chosen } from "./choice.ts";
import type { Foreign, Offered } from "./offered.ts";
import type { Scope, Services } from "./options.ts";
import type { Status } from "./pool/health.ts";
import type { Pool } from "./pool/pool.ts";
import type { PooledServer } from "./pool/pooled-server.ts";
import { secretsOfServer } from "./pool/secrets.ts";
import type { ServerSecrets } from "./server-secrets.ts";

/** An entry joined with what one account, in one folder, knows of it. */
export interface Resolved {
  entry: Offered;
  chosen: Chosen;
  status: Status;
  /** Absent if it must not, or cannot, be started or contacted. */
  server?: PooledServer;
  /** Set for a remote server, even one that is not to be contacted before a sign-in. */
  remote?: SignInTarget;
}

export type Resolver = (scope: Scope, entry: Offered) => Promise<Resolved>;

/** Resolving reads the cache and the secret store. It starts and contacts nothing. */
export function createResolver(
  services: Services,
  pool: Pool,
  signIns: SignIns,
  serverSecrets: ServerSecrets,
): Resolver {
  const { catalog } = services;

  return async (scope, entry) => {
    const { account, workspace: folder = services.defaultFolder } = scope;
    const { identity, definition, foreign } = entry;
    const choice = choiceOf(scope.choices, entry.id);
    const narrowUrl = readOnlyUrl(catalog, definition);
    const chosen: Chosen = { ...choice, readOnlyBy: narrowUrl ? "endpoint" : "annotation" };
    const without = (state: Status["state"], reason?: Phrase) => ({
      entry,
      chosen,
      status: { state, reason },
    });
    if (foreign?.standing === "untrusted")
      return without("untrusted", foreign.changed ? phrase("new or changed in this repository") : undefined);
    if (entry.disabled)
      return without("unavailable", foreign?.off ?? phrase("disabled in {place}", { place: "mcp.json" }));
    if (!definition) return without("error", entry.problem);

    const { login, child } = await services.environment();
    let stored: Map<string, string>;
    try {
      stored = await serverSecrets.of(identity, foreign ? undefined : definition);
    } catch (error) {
      return without("error", phraseOf(error));
    }
    const expansion = await expand(definition, foreign, login, folder, stored);
    if (!expansion.launch) return without("error", expansion.problem);
    const { oauth = {}, variables } = expansion;
    const asChosen = (usual: Launch) => reach(usual, choice.readOnly ? narrowUrl : undefined, choice.signIn);
    const launch = asChosen(expansion.launch);
    const secrets = secretsOfServer(launch, { ...variables, clientSecret: oauth.clientSecret ?? "" }, login);
    services.onSecrets(secrets.certain);

    const signIn = signIns.of(account, identity, choice.signIn);
    signIn.scopeIsFixed = Boolean(oauth.scope);
    try {
      const names = launch.type === "stdio" ? [] : await signIns.names.list(account, identity);
      chosen.hasNamedSignIns = names.length > 0;
      chosen.signInName = names.find(({ id }) => id === choice.signIn)?.name;
      if (choice.signIn && !chosen.signInName)
        return without("not-connected", phrase("this chat's sign-in was removed"));
      if (launch.type !== "stdio") await signIn.load();
    } catch (error) {
      return without("error", phraseOf(error));
    }

    const shared = definition.shared ?? true;
    const keyFor = (way: Launch) => digest([account, identity, shared, way, choice.signIn]);
    const anywhere = (await expand(definition, foreign, login, "/any-folder", stored)).launch;
    const server = await pool.get({
      account,
      identity,
      scope: { account, workspace: scope.workspace, engine: scope.engine, choices: [choice] },
      folder,
      key: keyFor(launch),
      family: keyFor(anywhere ? asChosen(anywhere) : launch),
      launch,
      shared,
      env: child,
      secrets,
      signIn,
    });
    const usable = { entry, chosen, status: server.status(), server };
    if (launch.type === "stdio") return usable;

    const remote = { url: launch.signInUrl ?? launch.url, oauth, signIn, server };
    if (server.credential) return { ...usable, remote };
    if (chosen.signInName)
      return {
        ...without(
          "not-connected",
          phrase('"{signInName}" is not signed in', { signInName: chosen.signInName }),
        ),
        remote,
      };
    if (!needsCredential(catalog, definition)) return { ...usable, remote };
    const unavailable = missingClient(catalog, definition);
    return { ...without(unavailable ? "unavailable" : "not-connected", unavailable), remote };
  };
}

/** A named sign-in drops the definition's own Authorization header, which would stand in for it once it had gone. */
function reach(usual: Launch, otherUrl: string | undefined, namedSignIn: string | undefined): Launch {
  if (usual.type === "stdio") return usual;
  const kept = Object.entries(usual.headers).filter(
    ([name]) => !namedSignIn || !/^authorization$/i.test(name),
  );
  return {
    ...usual,
    headers: Object.fromEntries(kept),
    ...(otherUrl && { url: otherUrl, signInUrl: usual.url }),
  };
}

/** By the rules of the tool whose definition it is. */
async function expand(
  definition: ServerDefinition,
  foreign: Foreign | undefined,
  login: Environment,
  folder: string,
  secrets: Map<string, string>,
): Promise<Expansion> {
  if (!foreign) return expandDefinition(definition, login, folder, secrets);
  if (foreign.transport === "ws") return { problem: phrase("Patchbay does not speak MCP over WebSocket") };
  const filled = (await foreign.fill?.(definition, folder, disk.text)) ?? { definition, variables: {} };
  return filled.problem ? { problem: filled.problem } : toLaunch(filled.definition, folder, filled.variables);
}
