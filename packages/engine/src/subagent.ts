import { randomUUID } from "node:crypto";
import { notice, type Phrase, phrase, type Subagent } from "@patchbay/contract";
import type { Narrowing } from "./narrowing.ts";
import { Refusal, type ToolSpec } from "./tool.ts";
import type { EngineTurn, Reporter, TurnServers } from "./turn.ts";

type Turn = Pick<EngineTurn, "setup" | "mask" | "runTool" | "emit">;

/** Its calls are refused whatever the subagent may not reach. */
export function narrowedCalls(
  runTool: Reporter["runTool"],
  { refusal }: Pick<Narrowing, "refusal">,
): Reporter["runTool"] {
  return (call, work) =>
    runTool(call, (context) =>
      work({
        ...context,
        async authorize(access, ...rest) {
          const why = refusal(access);
          if (why) throw new Refusal(why);
          await context.authorize(access, ...rest);
        },
      }),
    );
}

export function narrowedServers(
  all: TurnServers,
  { keepsTool, keepsServer }: Pick<Narrowing, "keepsServer"> & { keepsTool(tool: ToolSpec): boolean },
): TurnServers {
  const offered = new Set<string>();
  function narrowed<Server extends { id: string }>(offer: { servers: Server[]; tools: ToolSpec[] }) {
    const servers = offer.servers.filter(({ id }) => keepsServer(id));
    return { servers, tools: servers.length > 0 ? offer.tools.filter(keepsTool) : [] };
  }
  return {
    async offer(signal) {
      const offer = await all.offer(signal);
      const { servers, tools } = narrowed(offer);
      for (const { name } of tools) offered.add(name);
      return { servers, tools, whole: offer.whole && narrowed(offer.whole) };
    },
    async call(name, input, context) {
      if (!offered.has(name)) throw new Refusal(`This worker has no tool ${JSON.stringify(name)}.`);
      return all.call(name, input, context);
    },
  };
}

/** What a subagent is told before its task. */
export async function roleOf(subagent: Subagent, turn: Turn): Promise<string[]> {
  const role = `# Your role\nYou are the subagent ${JSON.stringify(subagent.name)}.\n\n${turn.mask(subagent.prompt)}`;
  return [role.trim(), ...(await startingSkills(subagent, turn))];
}

/** They go into the prompt, where a summary does not take them away. */
export async function startingSkills({ name, plugin, skills }: Subagent, turn: Turn): Promise<string[]> {
  const { skillTool } = turn.setup;
  const texts: string[] = [];
  for (const skill of new Set(skills)) {
    const ofPlugin = turn.setup.skills.find((each) => plugin && each.name === `${plugin}:${skill}`);
    const input = { name: ofPlugin?.name ?? skill };
    const result =
      skillTool &&
      (await turn.runTool({ name: skillTool.name, view: skillTool.view, input }, (context) =>
        skillTool.call(input, context),
      ));
    if (result && !result.isError)
      texts.push(...result.content.flatMap((part) => (part.type === "text" ? part.text : [])));
    else
      await warn(
        turn,
        phrase('{name} starts without the skill "{skill}", which this chat could not load.', { name, skill }),
      );
  }
  return texts;
}

export function warn(turn: Pick<Turn, "emit">, said: Phrase): Promise<void> {
  return turn.emit({ type: "item", id: randomUUID(), body: notice("warning", said) });
}
