import { phrase } from "@patchbay/contract";
import type { Access } from "@patchbay/engine";
import { isJsonObject } from "@patchbay/system";
import { byRules } from "./by-rules.ts";
import { type CommandRequest, decideCommand } from "./command-policy.ts";
import { coversHost, coversMcp, mcpRuleFor } from "./matching/remote.ts";
import { decidePath, type PathRequest } from "./path-policy.ts";
import type { HeldRule } from "./rule-set.ts";
import { allow, asJson, ask, readsOnly, type Standing, type Verdict } from "./verdict.ts";
import { matches } from "./wildcard.ts";

/** An access, with what the disk says about it. */
export type Request = PathRequest | CommandRequest | Exclude<Access, { kind: "read" | "write" | "shell" }>;

/** What the level and the rules say to a request, for every engine and worker. */
export function decide(standing: Standing, request: Request): Verdict {
  const { permission } = standing;
  const unlessFull = (verdict: Verdict) => (permission === "full" ? allow : verdict);
  switch (request.kind) {
    case "read":
    case "write":
      return decidePath(standing, request);
    case "shell":
      return decideCommand(standing, request);
    case "register-server": {
      if (permission === "plan") return readsOnly;
      const { name } = request;
      const question = request.replaces
        ? phrase('Replace the MCP server "{name}" for every chat?', { name })
        : phrase('Register the MCP server "{name}" for every chat?', { name });
      return ask(question, asJson(request.definition));
    }
    case "repeat": {
      const question = phrase(
        "The agent is making the same {name} call for the third time in a row. Go on?",
        {
          name: request.name,
        },
      );
      return ask(question, asJson(request.input));
    }
    case "hook": {
      const { hook, name, reason = "" } = request;
      const question = phrase('The hook "{hook}" asks: allow this {name} call? {reason}', {
        hook,
        name,
        reason,
      });
      return ask(question, asJson(request.input));
    }
    case "trust-folder": {
      const question = phrase(
        "Trust this folder on {engine} from now on? It loads the folder's own settings, which can run commands.",
        { engine: request.engine },
      );
      return unlessFull(ask(question, [request.folder, ...(request.lines ?? [])].join("\n")));
    }
    case "unconfined-worker": {
      const question = phrase(
        "Give this task to {engine}? Patchbay cannot keep its own servers and tools off, or make it ask.",
        { engine: request.engine },
      );
      return permission === "plan" ? readsOnly : unlessFull(ask(question, request.prompt));
    }
    case "network": {
      const { host } = request;
      const needs = [`WebFetch(domain:${host})`];
      const question = phrase("Let this command connect to this host?");
      const level =
        permission === "plan"
          ? readsOnly
          : ask(question, host, ["network", host], phrase("this host"), needs);
      return { ...byRules(standing, unlessFull(level), host, coveringHost(host)), needs };
    }
    case "fetch": {
      const { host, url } = request;
      const needs = [`WebFetch(domain:${host})`];
      const question = request.redirected
        ? phrase("Follow a redirect to {host}?", { host })
        : phrase("Fetch a page from {host}?", { host });
      const level = ask(question, url, ["network", host], phrase("this host"), needs);
      return { ...byRules(standing, unlessFull(level), url, coveringHost(host)), needs };
    }
    case "web-search": {
      const { query } = request;
      const needs = ["WebSearch"];
      const level = ask(phrase("Search the web?"), query, ["web-search"], phrase("this tool"), needs);
      return { ...byRules(standing, unlessFull(level), query, coveringTool("WebSearch", query)), needs };
    }
    case "use":
      return byRules(standing, allow, request.name, coveringTool(request.tool, request.name));
    case "engine-tool": {
      const { name, readOnly, input } = request;
      const { covers, needs } = engineTool(name, isJsonObject(input) ? input : {});
      const key = readOnly ? ["engine-tool", name] : undefined;
      const question = ask(
        phrase("Use {name}?", { name }),
        asJson(input),
        key,
        phrase("this tool"),
        key && needs,
      );
      const level = permission === "plan" && !readOnly ? readsOnly : question;
      return { ...byRules(standing, unlessFull(level), question.detail, covers), needs };
    }
    case "mcp": {
      const { server, tool, input } = request;
      const needs = [mcpRuleFor(request)];
      const said = phrase("Call {tool} on {server}?", { tool, server });
      const question = ask(said, asJson(input), ["mcp", server, tool], phrase("this tool"), needs);
      const level = permission !== "plan" ? question : request.readOnly ? allow : readsOnly;
      const covers = ({ rule, breadth }: HeldRule) =>
        rule.kind === "mcp" && coversMcp(rule, request, breadth);
      const verdict = byRules(standing, unlessFull(level), question.detail, covers);
      // The arguments alone would not say what is being asked about.
      return { ...verdict, ...(verdict.verdict === "ask" && { question: said }), needs };
    }
  }
}

const coveringHost =
  (host: string) =>
  ({ rule, breadth }: HeldRule) =>
    rule.kind === "host" && (rule.pattern === undefined || coversHost(rule.pattern, host, breadth));

const coveringTool =
  (tool: string, name: string) =>
  ({ rule }: HeldRule) =>
    rule.kind === "tool" &&
    rule.name === tool &&
    [name, `${name} `, `${name}:`].some((each) =>
      matches((rule.pattern ?? "*").toLowerCase(), each.toLowerCase()),
    );

/** Which rules an external engine's own tool falls under. */
function engineTool(name: string, input: Record<string, unknown>) {
  const host = /fetch/i.test(name) && URL.parse(String(input.url))?.host;
  if (host) return { covers: coveringHost(host), needs: [`WebFetch(domain:${host})`] };
  if (/^web.?search/i.test(name)) return { covers: coveringTool("WebSearch", ""), needs: ["WebSearch"] };
  return {
    covers: coveringTool(name === "Agent" ? "Task" : name, String(input.skill ?? input.subagent_type ?? "")),
  };
}
