import { t } from "@lingui/core/macro";
import type { ServerDefinition } from "@patchbay/contract";

type TextName =
  | "name"
  | "command"
  | "args"
  | "env"
  | "cwd"
  | "url"
  | "headers"
  | "timeout"
  | "clientId"
  | "clientSecret"
  | "callbackPort"
  | "scope";

/** A server as its form holds it. */
export interface ServerEntries extends Record<TextName, string> {
  type: ServerDefinition["type"];
  perChat: boolean;
  disabled: boolean;
}

export type ServerErrors = Partial<Record<TextName, string>>;

const pairLines = (pairs: Record<string, string> | undefined, separator: string) =>
  Object.entries(pairs ?? {})
    .map((pair) => pair.join(separator))
    .join("\n");

export function entriesOf(name = "", definition?: ServerDefinition): ServerEntries {
  const local = definition?.type === "stdio" ? definition : undefined;
  const remote = definition?.type === "stdio" ? undefined : definition;
  return {
    name,
    type: definition?.type ?? "stdio",
    command: local?.command ?? "",
    args: local?.args?.join("\n") ?? "",
    env: pairLines(local?.env, "="),
    cwd: local?.cwd ?? "",
    url: remote?.url ?? "",
    headers: pairLines(remote?.headers, ": "),
    clientId: remote?.oauth?.clientId ?? "",
    clientSecret: remote?.oauth?.clientSecret ?? "",
    callbackPort: String(remote?.oauth?.callbackPort ?? ""),
    scope: remote?.oauth?.scope ?? "",
    timeout: definition?.timeout ? String(definition.timeout / 1000) : "",
    perChat: definition?.shared === false,
    disabled: definition?.disabled === true,
  };
}

/** "npx -y some-server" is a whole command line; "/Applications/Some App/server" is one program. */
function splitCommand(line: string): string[] {
  if (/^[^\s"']*[\\/]/.test(line)) return [line];
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"),
  );
}

/** A list that was not touched is kept as it was, since lines cannot hold every value that JSON can. */
export function parseServer(
  entries: ServerEntries,
  original?: ServerDefinition,
): { errors: ServerErrors; definition?: ServerDefinition } {
  const errors: ServerErrors = {};
  const before = entriesOf("", original);
  const local = original?.type === "stdio" ? original : undefined;
  const remote = original?.type === "stdio" ? undefined : original;
  const given = (name: TextName) => entries[name].trim() || undefined;
  const lines = (name: TextName) =>
    entries[name]
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);

  function pairs(name: "env" | "headers", separator: string, example: string) {
    if (entries[name] === before[name]) return name === "env" ? local?.env : remote?.headers;
    const bad = lines(name).findIndex((line) => line.indexOf(separator) < 1);
    if (bad >= 0) errors[name] = t`Write entry ${bad + 1} as ${example}.`;
    const split = (line: string, at = line.indexOf(separator)) => [
      line.slice(0, at).trim(),
      line.slice(at + 1).trim(),
    ];
    return given(name) && Object.fromEntries(lines(name).map((line) => split(line)));
  }

  function stdio() {
    const [command = "", ...leading] =
      entries.command === before.command ? [entries.command] : splitCommand(entries.command.trim());
    if (!command) errors.command = t`Enter the program that starts the server.`;
    const args = [...leading, ...(entries.args === before.args ? (local?.args ?? []) : lines("args"))];
    return {
      type: "stdio" as const,
      command,
      args: args.length > 0 ? args : undefined,
      env: pairs("env", "=", "NAME=value"),
      cwd: given("cwd"),
    };
  }

  function overHttp(type: "http" | "sse") {
    const url = entries.url.trim();
    if (!/^(https?:\/\/\S|\$\{)/i.test(url))
      errors.url = t`Enter an address that starts with http:// or https://.`;
    const port = given("callbackPort") === undefined ? undefined : Number(entries.callbackPort);
    if (port !== undefined && !(Number.isInteger(port) && port >= 1 && port <= 65535))
      errors.callbackPort = t`Enter a port from 1 to 65535.`;
    const oauth = {
      clientId: given("clientId"),
      clientSecret: given("clientSecret"),
      callbackPort: port,
      scope: given("scope"),
    };
    return {
      type,
      url,
      headers: pairs("headers", ":", "Name: value"),
      oauth: Object.values(oauth).some(Boolean) ? oauth : undefined,
    };
  }

  if (!given("name")) errors.name = t`Give the server a name.`;
  const timeout = given("timeout") === undefined ? undefined : Math.round(Number(entries.timeout) * 1000);
  if (timeout !== undefined && !(timeout > 0 && Number.isFinite(timeout)))
    errors.timeout = t`Enter a number of seconds above 0.`;
  const definition = {
    ...(entries.type === "stdio" ? stdio() : overHttp(entries.type)),
    timeout,
    shared: entries.perChat === before.perChat ? original?.shared : !entries.perChat,
    disabled: entries.disabled || undefined,
  };
  return Object.keys(errors).length > 0 ? { errors } : { errors, definition };
}
