import { validateHeaderName, validateHeaderValue } from "node:http";
import { resolve } from "node:path";
import { type Phrase, phrase, type ServerDefinition } from "@patchbay/contract";
import type { Environment } from "@patchbay/system";

type Strings = Record<string, string>;
type Remote = Exclude<ServerDefinition, { type: "stdio" }>;

export interface LocalLaunch {
  type: "stdio";
  command: string;
  args: string[];
  env: Strings;
  cwd: string;
}

export interface RemoteLaunch {
  type: "http" | "sse";
  url: string;
  /** The address whose sign-in it uses, where that is not `url`. */
  signInUrl?: string;
  headers: Strings;
}

/** How to reach a server, with its variables expanded. It can hold secrets, so it is never shown or stored. */
export type Launch = LocalLaunch | RemoteLaunch;

export type Expansion =
  | { launch: Launch; oauth: Remote["oauth"]; variables: Strings; problem?: undefined }
  | { launch?: undefined; problem: Phrase };

/** `$${…}` is the way to write a `${…}` that a shell should see. */
const reference = /\$(\$?)\{(?:(env|input|secret):)?([A-Za-z_][\w.-]*?)(?::-([^}]*))?\}/g;

/** How to write `text` in a definition so that nothing in it expands. */
export const asLiteral = (text: string) => text.replace(reference, (whole) => `$${whole}`);

export const secretReference = (name: string) => `\${secret:${name}}`;

/** The stored secrets that a definition names. */
export function secretNames(definition: ServerDefinition): string[] {
  const names = new Set<string>();
  mapText(definition, (text) => {
    for (const [, escaped, kind, name = ""] of text.matchAll(reference))
      if (!escaped && kind === "secret") names.add(name);
    return text;
  });
  return [...names];
}

/** `variables` are the ones that were used. `folder` is the workspace, which a relative `cwd` starts from. */
export function expandDefinition(
  definition: ServerDefinition,
  login: Environment,
  folder: string,
  secrets = new Map<string, string>(),
): Expansion {
  if (definition.type === "stdio" && secretNames({ ...definition, env: {} }).length > 0)
    return { problem: phrase('a stored secret can stand in "env", but not on a command line') };
  const home = login.HOME ?? login.USERPROFILE;
  const places = new Map(Object.entries({ workspaceFolder: folder, userHome: home }));
  const used = new Map<string, string>();
  let problem: Phrase | undefined;

  const expand = (text: string) =>
    text.replace(reference, (whole, escaped, kind, name: string, fallback: string | undefined) => {
      if (escaped) return whole.slice(1);
      if (kind === "secret") {
        const secret = secrets.get(name);
        if (secret === undefined) problem ??= phrase("the secret {name} has not been entered", { name });
        // Under a name that shows it to be one, for those who mask it.
        else used.set(`${name} secret`, secret);
        return secret ?? "";
      }
      if (kind === "input") problem ??= phrase("replace {whole} with a value or a variable", { whole });
      const value = Object.hasOwn(login, name) ? login[name] : undefined;
      if (value) used.set(name, value);
      const result = places.get(name) ?? (value || (fallback ?? value));
      if (result === undefined) problem ??= phrase("the variable {name} is not set", { name });
      return result ?? "";
    });
  const withHome = (path: string) => path.replace(/^~(?=$|[/\\])/, (tilde) => home ?? tilde);

  const filled = mapText(definition, expand);
  if (problem) return { problem };
  const placed =
    filled.type === "stdio"
      ? { ...filled, command: withHome(filled.command), cwd: withHome(filled.cwd ?? "") }
      : filled;
  return toLaunch(placed, folder, Object.fromEntries(used));
}

/** The definition with `change` applied to every text in which a variable can stand. */
export function mapText(definition: ServerDefinition, change: (text: string) => string): ServerDefinition {
  const values = (map: Strings = {}) =>
    Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));
  if (definition.type === "stdio") {
    const { command, args, env, cwd } = definition;
    return {
      ...definition,
      command: change(command),
      args: args?.map(change),
      env: values(env),
      cwd: cwd && change(cwd),
    };
  }
  const { url, headers, oauth } = definition;
  return {
    ...definition,
    url: change(url),
    headers: values(headers),
    oauth: oauth && {
      ...oauth,
      clientId: oauth.clientId && change(oauth.clientId),
      clientSecret: oauth.clientSecret && change(oauth.clientSecret),
    },
  };
}

/** For a definition whose `variables` have been filled in. */
export function toLaunch(definition: ServerDefinition, folder: string, variables: Strings): Expansion {
  // The pool hashes a launch, and the order of keys must not make two servers of one.
  const sorted = (map: Strings = {}) =>
    Object.fromEntries(Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)));
  if (definition.type === "stdio") {
    const { type, command, args = [], env, cwd = "" } = definition;
    return {
      launch: { type, command, args, env: sorted(env), cwd: resolve(folder, cwd) },
      oauth: undefined,
      variables,
    };
  }
  const launch = { type: definition.type, url: definition.url.trim(), headers: sorted(definition.headers) };
  const problem = urlProblem(launch.url) ?? headerProblem(launch.headers);
  return problem ? { problem } : { launch, oauth: definition.oauth, variables };
}

/** What can be told before expansion, when a server is saved. */
export function addressProblem(definition: ServerDefinition): Phrase | undefined {
  if (definition.type === "stdio") return undefined;
  return (
    headerProblem(definition.headers) ??
    (definition.url.includes("${") ? undefined : urlProblem(definition.url))
  );
}

export function isWebAddress(url: string): boolean {
  return /^https?:$/.test(URL.parse(url)?.protocol ?? "");
}

function urlProblem(url: string): Phrase | undefined {
  if (!isWebAddress(url)) return phrase('"url" must be an http or https address');
  const { username, password } = new URL(url);
  return username || password ? phrase('move the password from "url" to an Authorization header') : undefined;
}

export function headerProblem(headers: Strings = {}): Phrase | undefined {
  for (const [name, value] of Object.entries(headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value.trim());
    } catch {
      return phrase("the header {name} holds a character that HTTP does not allow", {
        name: JSON.stringify(name),
      });
    }
  }
  return undefined;
}
