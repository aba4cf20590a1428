import {
  type Access,
  type ExternalTurn,
  narrowedCalls,
  narrowingOf,
  Refusal,
  type Reporter,
  type Tool,
  type ToolUse,
  type TurnServers,
} from "@patchbay/engine";
import type { Asides } from "./asides.ts";
import type { Caller } from "./posted-hooks.ts";

/** The grant's tools and the host's own, as the gateway offers them together. */
export function withHostTools(servers: TurnServers, tools: Tool[]): TurnServers {
  const specs = tools.map(({ name, description, inputSchema, view }) => ({
    name,
    description,
    inputSchema,
    view,
  }));
  return {
    async offer(signal) {
      const offer = await servers.offer(signal);
      return { ...offer, tools: [...offer.tools, ...specs] };
    },
    call(name, input, context) {
      const tool = tools.find((each) => each.name === name);
      return tool ? tool.call(input, context) : servers.call(name, input, context);
    },
  };
}

export interface GatewayPorts extends Pick<ExternalTurn, "tools" | "hooked">, Caller {
  asides: Asides;
}

/** Shows a gateway's calls through `reporter`, and sends the model's news back with their results. */
export function forGateway(
  reporter: Pick<Reporter, "runTool">,
  { tools, hooked: hookedAs, worker, subagent, asides, briefing }: GatewayPorts,
): Pick<Reporter, "runTool"> {
  const runTool = subagent ? narrowedCalls(reporter.runTool, narrowingOf(subagent)) : reporter.runTool;
  return {
    async runTool(call, work) {
      const tool = tools.find(({ name }) => name === call.name);
      const hooked = tool ? hookedAs(tool, call.input) : call.hooked;
      const result = await runTool({ ...call, hooked: hooked && { ...hooked, worker } }, (context) => {
        // The engine's own subagents see the whole gateway, and a worker of theirs would have all of the chat's tools.
        if (worker && tool?.onlyFor === "agent") throw new Refusal(`A worker cannot use ${tool.name}.`);
        async function authorize(access: Access, use?: ToolUse): Promise<void> {
          await context.authorize(access, use);
          if (access.kind === "read") asides.add(await briefing.at(access.path));
        }
        return work({ ...context, authorize });
      });
      const text = asides.take();
      return text ? { ...result, content: [...result.content, { type: "text", text }] } : result;
    },
  };
}
