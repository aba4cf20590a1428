import type { Permission } from "@patchbay/contract";
import type { Access } from "@patchbay/engine";
import type { Place } from "./places.ts";

export type Request = { kind: "read" | "write"; place: Place } | Exclude<Access, { path: string }>;

export interface Question {
  verdict: "ask";
  question: string;
  detail: string;
  /** What "Allow in this chat" stores and how it reads. Absent for what has to be asked every time. */
  rule?: { key: string; scope: string };
}

export type Verdict = { verdict: "allow" } | { verdict: "refuse"; reason: string } | Question;

const allow: Verdict = { verdict: "allow" };
const readsOnly: Verdict = {
  verdict: "refuse",
  reason: "This chat is at the plan level, which only reads. Describe the change instead of making it.",
};

function ask(question: string, detail: string, key?: string[], scope = ""): Question {
  return { verdict: "ask", question, detail, rule: key && { key: JSON.stringify(key), scope } };
}

const asJson = (value: unknown) => JSON.stringify(value ?? {}, null, 2);

/** What a permission level says to a request, before anything that the person has already allowed. */
export function decide(permission: Permission, request: Request): Verdict {
  if ("place" in request && request.place.zone === "hidden") {
    return {
      verdict: "refuse",
      reason: "That path holds Patchbay's token, secrets or data. No tool may use it.",
    };
  }
  if (request.kind === "register-server") {
    if (permission === "plan") return readsOnly;
    const question = request.replaces ? "Replace the MCP server" : "Register the MCP server";
    return ask(`${question} "${request.name}" for every chat?`, asJson(request.definition));
  }
  if (request.kind === "repeat") {
    const question = `The agent is making the same ${request.name} call for the third time in a row. Go on?`;
    return ask(question, asJson(request.input));
  }
  if (permission === "full") return allow;

  switch (request.kind) {
    case "read":
      return decideRead(request.place);
    case "write":
      return permission === "plan" ? readsOnly : decideWrite(request.place, permission);
    case "shell":
      return permission === "plan" ? readsOnly : decideShell(request, permission);
    case "network": {
      if (permission === "plan") return readsOnly;
      const { host } = request;
      return ask("Let this command connect to this host?", host, ["network", host], "this host");
    }
    case "trust-folder": {
      const why = "It loads the folder's own settings and hooks, which can run commands.";
      return ask(`Trust this folder on ${request.engine} from now on? ${why}`, request.folder);
    }
    case "engine-tool": {
      const { name, readOnly, input } = request;
      if (permission === "plan" && !readOnly) return readsOnly;
      return ask(`Use ${name}?`, asJson(input), readOnly ? ["engine-tool", name] : undefined, "this tool");
    }
    case "mcp": {
      if (permission === "plan") return request.readOnly ? allow : readsOnly;
      const { server, tool, input } = request;
      return ask(`Call ${tool} on ${server}?`, asJson(input), ["mcp", server, tool], "this tool");
    }
  }
}

function decideShell(
  { command, sandboxed, unconfined }: Extract<Access, { kind: "shell" }>,
  permission: "ask" | "edits",
): Verdict {
  if (sandboxed && permission === "edits") return allow;
  // With no rule, since the agent can rewrite unasked whatever the same command would run the next time.
  if (unconfined) return ask(`Run this command outside the sandbox? ${unconfined}`, command);
  return ask("Run this command?", command, ["shell", command], "this exact command");
}

function decideRead({ path, zone, holdsSecrets }: Place): Verdict {
  if (holdsSecrets) return ask("Read Patchbay's server definitions? They may hold tokens.", path);
  if (zone !== "outside") return allow;
  return ask("Read outside this folder?", path, ["read", path], "reading this path");
}

function decideWrite({ path, zone, runsCode }: Place, permission: "ask" | "edits"): Verdict {
  if (runsCode === "servers") return ask("Change a file that defines or trusts MCP servers?", path);
  if (runsCode === "git") return ask("Change git's own files? They can make git run commands.", path);
  if (zone !== "workspace")
    return ask("Change a file outside this folder?", path, ["write", path], "changing this file");
  return permission === "edits" ? allow : ask("Make this change?", path, ["edits"], "edits in this folder");
}
