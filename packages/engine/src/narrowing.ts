import type { Subagent, ToolOrigin } from "@patchbay/contract";
import type { Access, ToolSpec } from "./tool.ts";

/** Claude Code's names for a tool, where they are not ours in another spelling. */
const otherNames = new Map(
  Object.entries({
    edit: ["MultiEdit"],
    glob: ["LS"],
    shell: ["Bash"],
    job_output: ["Bash", "shell"],
    job_stop: ["Bash", "shell"],
    list_mcp_resources: ["ListMcpResourcesTool"],
    read_mcp_resource: ["ReadMcpResourceTool"],
  }),
);
const resourceTools = ["list_mcp_resources", "read_mcp_resource"];
const changing = ["write", "edit", "shell", "job_stop"];

const fold = (name: string) => name.toLowerCase().replaceAll("_", "");

/** `Bash(git *)` is the name `Bash` with the limit `git *`. */
function parse(entry: string): { name: string; limit?: string } {
  const open = entry.indexOf("(");
  if (open < 0) return { name: entry.trim() };
  const limit = entry
    .slice(open + 1)
    .replace(/\)\s*$/, "")
    .trim();
  return { name: entry.slice(0, open).trim(), limit: limit === "*" ? undefined : limit };
}
type Entry = ReturnType<typeof parse>;

type Limits = Partial<Pick<Subagent, "tools" | "disallowedTools" | "servers" | "readOnly" | "plugin">>;

/** What a subagent's definition, or a task, leaves of its chat's tools. It can only take away. */
export function narrowingOf({ tools, disallowedTools = [], servers, readOnly, plugin }: Limits) {
  const listed = tools?.map(parse);
  const whole = listed?.filter(({ limit }) => limit === undefined);
  // Where part of a tool is disallowed, all of it is.
  const barred = disallowedTools.map(parse);
  const leaves = (names: (entry: Entry) => boolean) => !barred.some(names) && (whole?.some(names) ?? true);

  /** Empty for a tool that is left whole, or not at all. */
  function limitsOf(tool: string): string[] {
    if (leaves(namesOwn(tool)) || barred.some(namesOwn(tool))) return [];
    return listed?.filter(namesOwn(tool)).flatMap(({ limit }) => limit ?? []) ?? [];
  }
  const commands = limitsOf("shell");
  const hosts = limitsOf("web_fetch").flatMap((limit) => /^domain:\s*(.+)/.exec(limit)?.[1] ?? []);

  function keepsOwn(name: string): boolean {
    if (readOnly && changing.includes(name)) return false;
    // A patch can make files as well as change them.
    if (name === "apply_patch") return keepsOwn("edit") && keepsOwn("write") && !barred.some(namesOwn(name));
    if (name === "web_fetch" && hosts.length > 0) return true;
    return leaves(namesOwn(name)) || (name === "shell" && commands.length > 0);
  }

  function keepsServer(id: string): boolean {
    if (servers && !servers.some((name) => name === id || (plugin && `${plugin}:${name}` === id)))
      return false;
    if (barred.some(namesServed({ server: id, tool: "" }))) return false;
    const isOfIt = ({ name }: Entry) => prefixes(id).some((prefix) => name.startsWith(prefix));
    const isWanted = (entry: Entry) => isOfIt(entry) || namesServed({ server: id, tool: "" })(entry);
    return (whole?.some(isWanted) ?? true) || resourceTools.some(keepsOwn);
  }

  return {
    keepsServer,

    keepsTool({ name, origin }: Pick<ToolSpec, "name" | "origin">): boolean {
      if (!origin) return keepsOwn(name);
      return (
        keepsServer(origin.server) && leaves((entry) => entry.name === name || namesServed(origin)(entry))
      );
    },

    /** Why not, for what a kept tool can still reach: a skill runs commands, and a resource is of any server. */
    refusal(access: Access): string | undefined {
      if (access.kind === "mcp") {
        if (!keepsServer(access.server)) return `This worker does not have the server "${access.server}".`;
        return readOnly && !access.readOnly ? "This worker only reads." : undefined;
      }
      if (access.kind === "fetch" && hosts.length > 0 && !hosts.some((each) => namesHost(each, access.host)))
        return `This worker can fetch only from these hosts: ${hosts.join(", ")}`;
      if (access.kind !== "shell") return undefined;
      if (!keepsOwn("shell")) return "This worker cannot run commands.";
      if (commands.length === 0 || commands.some((limit) => covers(limit, access.command))) return undefined;
      return `This worker can run only these, one to a call, with no pipe, redirection or variable: ${commands.join(", ")}`;
    },
  };
}

export type Narrowing = ReturnType<typeof narrowingOf>;

function namesOwn(tool: string): (entry: Entry) => boolean {
  const names = [tool, ...(otherNames.get(tool) ?? [])].map(fold);
  return ({ name }) => name === "*" || names.includes(fold(name));
}

/** As it is here, and as Claude Code spells it. */
function prefixes(server: string): string[] {
  return [server, server.replace(/[^\w-]/g, "_")].map((each) => `mcp__${each}__`);
}

/** With an empty `tool`, whether the entry names the whole server. */
function namesServed({ server, tool }: ToolOrigin): (entry: Entry) => boolean {
  return ({ name }) =>
    prefixes(server).some((prefix) =>
      name.endsWith("*")
        ? (prefix + tool).startsWith(name.slice(0, -1))
        : `${name}__` === prefix || name === prefix + tool,
    );
}

function namesHost(pattern: string, host: string): boolean {
  return new RegExp(`^${pattern.split("*").map(RegExp.escape).join(".*")}$`, "i").test(host);
}

/** Only a plain command can be covered, since anything that a shell expands or chains could run another. */
function covers(limit: string, command: string): boolean {
  if (/[;&|<>`$(){}\n\r]/.test(command.trim())) return false;
  const words = (text: string) =>
    text
      .trim()
      .split(/[ \t]+/)
      .join(" ");
  const given = words(command);
  if (/[ :]\*$/.test(limit)) return `${given} `.startsWith(`${words(limit.slice(0, -2))} `);
  return limit.endsWith("*") ? given.startsWith(words(limit.slice(0, -1))) : given === words(limit);
}
