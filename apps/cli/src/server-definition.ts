import type { ServerDefinition } from "@patchbay/contract";
import { UsageError } from "./terminal.ts";

export interface DefinitionFlags {
  env?: string[];
  header?: string[];
  sse?: boolean;
}

/** What `patchbay mcp add` was given. Undefined for a name alone. */
export function definitionFrom(
  [first, ...args]: string[],
  flags: DefinitionFlags,
): ServerDefinition | undefined {
  if (first === undefined) {
    if (flags.env || flags.header || flags.sse)
      throw new UsageError("Give the server's address or command too.");
    return undefined;
  }
  if (/^https?:\/\//i.test(first)) {
    if (flags.env || args.length > 0)
      throw new UsageError("A server with an address takes no --env or arguments.");
    const headers = pairs(flags.header, /^([^:\s]+):\s*(.*)$/s, '--header "Name: value"');
    return { type: flags.sse ? "sse" : "http", url: first, headers };
  }
  if (flags.header || flags.sse)
    throw new UsageError("--header and --sse are for a server with an http(s) address.");
  return {
    type: "stdio",
    command: first,
    args,
    env: pairs(flags.env, /^([^=]+)=(.*)$/s, "--env NAME=value"),
  };
}

function pairs(
  given: string[] | undefined,
  shape: RegExp,
  usage: string,
): Record<string, string> | undefined {
  const entries = given?.map((pair) => {
    const [, name, value] = shape.exec(pair) ?? [];
    // The text is not quoted back, since it may be a bare secret.
    if (name === undefined || value === undefined) throw new UsageError(`Write it as ${usage}.`);
    return [name, value];
  });
  return entries && Object.fromEntries(entries);
}
