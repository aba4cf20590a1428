import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Api } from "@patchbay/contract";
import { withHost } from "./connect.ts";
import { type DefinitionFlags, definitionFrom } from "./server-definition.ts";
import { serverPage, serverTable } from "./server-text.ts";
import { inert, print, printJson, progress, UsageError } from "./terminal.ts";

export function listServers(
  name: string | undefined,
  options: { check?: boolean; workspace?: string; json?: boolean },
): Promise<void> {
  return withHost(async ({ api }) => {
    const workspace = (await api.folder({ path: resolve(options.workspace ?? ".") })).path;
    if (options.check) {
      const { servers } = await api.servers.list({ workspace });
      const ids = name
        ? [name]
        : servers.filter((it) => it.installed && it.state !== "unavailable").map((it) => it.id);
      await Promise.all(ids.map((id) => api.servers.check({ id, workspace })));
    }
    if (name) {
      const { server } = await api.servers.get({ id: name, workspace });
      // The definition stays out: its env and headers often hold tokens.
      const { definition, ...page } = server;
      return options.json ? printJson({ server: page }) : print(inert(serverPage(server)));
    }

    const list = await api.servers.list({ workspace });
    if (options.json) printJson(list);
    else print(inert(serverTable(list.servers)));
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

export async function logIn(id: string, options: { token?: boolean; browser: boolean }): Promise<void> {
  if (options.token && process.stdin.isTTY) progress("Paste the token, then press Enter and Ctrl+D.");
  const token = options.token ? (await text(process.stdin)).trim() : undefined;
  if (token === "") throw new UsageError("--token reads the token from standard input, which was empty.");

  return withHost(async ({ api, interrupted }) => {
    if (token) await api.servers.setToken({ id, token });
    else await signIn(api, id, options.browser, interrupted);
    const { server } = await api.servers.check({ id });
    if (server.state !== "connected")
      throw new Error(`${server.label} is not connected: ${server.reason ?? server.state}`);
    print(`Connected to ${server.label}.`);
  });
}

async function signIn(api: Api, id: string, browser: boolean, interrupted: AbortSignal): Promise<void> {
  const { url } = await api.servers.signIn({ id });
  if (!url) return;
  progress(`Sign in at:\n${url}`);
  // Where no browser opens, the address above serves.
  if (browser) await import("open").then((module) => module.default(url)).catch(() => {});

  try {
    for await (const _ of await api.events(undefined, { signal: interrupted })) {
      const { server } = await api.servers.get({ id });
      if (server.signingIn) continue;
      if (server.credential) return;
      throw new Error(`Not signed in to ${server.label}: ${server.reason ?? "the sign-in was cancelled"}`);
    }
  } catch (error) {
    if (!interrupted.aborted) throw error;
  }
  await api.servers.cancelSignIn({ id });
  throw new Error("The sign-in was cancelled.");
}

export function logOut(id: string): Promise<void> {
  return withHost(async ({ api }) => {
    await api.servers.signOut({ id });
    print(`Signed out of ${id}.`);
  });
}
