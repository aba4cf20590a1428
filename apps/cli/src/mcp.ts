import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Api, EngineName } from "@patchbay/contract";
import { withHost } from "./connect.ts";
import { type DefinitionFlags, definitionFrom } from "./server-definition.ts";
import { hints, serverPage, serverTable } from "./server-text.ts";
import { inert, print, printJson, progress, UsageError } from "./terminal.ts";

export interface WhereFlags {
  workspace?: string;
  engine?: EngineName;
}

export async function locate(api: Api, { workspace = ".", engine }: WhereFlags) {
  return { workspace: (await api.folder({ path: resolve(workspace) })).path, engine };
}

export function listServers(
  name: string | undefined,
  options: WhereFlags & { check?: boolean; json?: boolean },
): Promise<void> {
  return withHost(async ({ api }) => {
    const where = await locate(api, options);
    let list = await api.servers.list({ ...where, refresh: true });
    if (options.check) {
      const ids = name
        ? [name]
        : list.servers.filter((it) => it.installed && it.state !== "unavailable").map((it) => it.id);
      await Promise.all(ids.map((id) => api.servers.check({ id, ...where })));
      list = await api.servers.list(where);
    }
    if (name) {
      const { server } = await api.servers.get({ id: name, ...where });
      // Definitions stay out: their env and headers often hold tokens.
      const { definition, trust, ...page } = server;
      const shadowed = server.shadowed?.map(({ trust, ...rest }) => rest);
      return options.json ? printJson({ server: { ...page, shadowed } }) : print(inert(serverPage(server)));
    }

    if (options.json) printJson(list);
    else print(inert(serverTable(list.servers)));
    if (!options.json) for (const hint of hints(list)) progress(hint);
    if (list.mode === "disabled")
      progress("MCP is disabled, so no chat uses these. See mcp.mode in settings.json.");
    for (const { file, message } of list.problems) progress(`${file}: ${message}`);
    if (list.problems.length > 0) process.exitCode = 1;
  });
}

export function addServer(name: string, target: string[], flags: DefinitionFlags): Promise<void> {
  const definition = definitionFrom(target, flags);
  return withHost(async ({ api }) => {
    if (definition) {
      await api.servers.save({ name, definition });
    } else {
      const ids = (await api.integrations.list()).integrations.map((integration) => integration.id);
      if (!ids.includes(name))
        throw new UsageError(`Give an address or a command, or one of: ${ids.join(", ")}.`);
      await api.integrations.install({ id: name });
    }
    print(`Added ${name}. To try it: patchbay mcp list --check`);
  });
}

export function removeServer(id: string): Promise<void> {
  return withHost(async ({ api }) => {
    await api.servers.remove({ id });
    print(`Removed ${id}.`);
  });
}

export async function logIn(
  id: string,
  options: WhereFlags & { token?: boolean; browser: boolean },
): Promise<void> {
  if (options.token && process.stdin.isTTY) progress("Paste the token, then press Enter and Ctrl+D.");
  const token = options.token ? (await text(process.stdin)).trim() : undefined;
  if (token === "") throw new UsageError("--token reads the token from standard input, which was empty.");

  return withHost(async ({ api, interrupted }) => {
    const named = { id, ...(await locate(api, options)) };
    if (token) await api.servers.setToken({ ...named, token });
    else await signIn(api, named, options.browser, interrupted);
    const { server } = await api.servers.check(named);
    if (server.state !== "connected")
      throw new Error(`${server.label} is not connected: ${server.reason ?? server.state}`);
    print(`Connected to ${server.label}.`);
  });
}

async function signIn(
  api: Api,
  named: WhereFlags & { id: string },
  browser: boolean,
  interrupted: AbortSignal,
): Promise<void> {
  const { url } = await api.servers.signIn(named);
  if (!url) return;
  progress(`Sign in at:\n${url}`);
  // Where no browser opens, the address above serves.
  if (browser) await import("open").then((module) => module.default(url)).catch(() => {});

  try {
    for await (const _ of await api.events(undefined, { signal: interrupted })) {
      const { server } = await api.servers.get(named);
      if (server.signingIn) continue;
      if (server.credential) return;
      throw new Error(`Not signed in to ${server.label}: ${server.reason ?? "the sign-in was cancelled"}`);
    }
  } catch (error) {
    if (!interrupted.aborted) throw error;
  }
  await api.servers.cancelSignIn(named);
  throw new Error("The sign-in was cancelled.");
}

export function logOut(id: string, options: WhereFlags): Promise<void> {
  return withHost(async ({ api }) => {
    await api.servers.signOut({ id, ...(await locate(api, options)) });
    print(`Signed out of ${id}.`);
  });
}
