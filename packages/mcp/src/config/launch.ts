import { validateHeaderName, validateHeaderValue } from "node:http";
import { resolve } from "node:path";
import type { ServerDefinition } from "@patchbay/contract";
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
  headers: Strings;
}

/** How to reach a server, with its variables expanded. It can hold secrets, so it is never shown or stored. */
export type Launch = LocalLaunch | RemoteLaunch;

export type Expansion =
  | { launch: Launch; oauth: Remote["oauth"]; variables: Strings; problem?: undefined }
  | { launch?: undefined; problem: string };

/** `$${…}` is the way to write a `${…}` that a shell should see. */
const reference = /\$(\$?)\{(?:(env|input):)?([A-Za-z_][\w.-]*?)(?::-([^}]*))?\}/g;

/** `variables` are the ones that were used. `folder` is the workspace, which a relative `cwd` starts from. */
export function expandDefinition(
  definition: ServerDefinition,
  login: Environment,
  folder: string,
): Expansion {
  const home = login.HOME ?? login.USERPROFILE;
  const places = new Map(Object.entries({ workspaceFolder: folder, userHome: home }));
  const used = new Map<string, string>();
  let problem: string | undefined;

  const expand = (text: string) =>
    text.replace(reference, (whole, escaped, kind, name: string, fallback: string | undefined) => {
      if (escaped) return whole.slice(1);
      if (kind === "input") problem ??= `replace ${whole} with a value or a variable`;
      const value = Object.hasOwn(login, name) ? login[name] : undefined;
      if (value) used.set(name, value);
      const result = places.get(name) ?? (value || (fallback ?? value));
      if (result === undefined) problem ??= `the variable ${name} is not set`;
      return result ?? "";
    });
  const expandPath = (path: string) => expand(path).replace(/^~(?=$|[/\\])/, (tilde) => home ?? tilde);
  const expandValues = (map: Strings = {}) =>
    Object.fromEntries(
      Object.keys(map)
        .sort()
        .map((key) => [key, expand(map[key] ?? "")]),
    );

  const launch: Launch =
    definition.type === "stdio"
      ? {
          type: "stdio",
          command: expandPath(definition.command),
          args: (definition.args ?? []).map(expand),
          env: expandValues(definition.env),
          cwd: resolve(folder, expandPath(definition.cwd ?? "")),
        }
      : {
          type: definition.type,
          url: expand(definition.url).trim(),
          headers: expandValues(definition.headers),
        };
  const client = definition.type === "stdio" ? undefined : definition.oauth;
  const oauth = client && {
    ...client,
    clientId: client.clientId && expand(client.clientId),
    clientSecret: client.clientSecret && expand(client.clientSecret),
  };
  if (launch.type !== "stdio") problem ??= urlProblem(launch.url) ?? headerProblem(launch.headers);
  return problem ? { problem } : { launch, oauth, variables: Object.fromEntries(used) };
}

/** What can be told before expansion, when a server is saved. */
export function addressProblem(definition: ServerDefinition): string | undefined {
  if (definition.type === "stdio") return undefined;
  return (
    headerProblem(definition.headers) ??
    (definition.url.includes("${") ? undefined : urlProblem(definition.url))
  );
}

export function isWebAddress(url: string): boolean {
  return /^https?:$/.test(URL.parse(url)?.protocol ?? "");
}

function urlProblem(url: string): string | undefined {
  if (!isWebAddress(url)) return '"url" must be an http or https address';
  const { username, password } = new URL(url);
  return username || password ? 'move the password from "url" to an Authorization header' : undefined;
}

export function headerProblem(headers: Strings = {}): string | undefined {
  for (const [name, value] of Object.entries(headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value.trim());
    } catch {
      return `the header ${JSON.stringify(name)} holds a character that HTTP does not allow`;
    }
  }
  return undefined;
}
