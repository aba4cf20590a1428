import {
  capabilityId,
  english,
  messageOf,
  phrase,
  type Skill,
  skillCommand,
  skillNamed,
} from "@patchbay/contract";
import {
  type CallContext,
  defineTool,
  Refusal,
  type Reporter,
  type Tool,
  type ToolResult,
  type TurnSetup,
  textResult,
  toolTokens,
} from "@patchbay/engine";
import { loadSkill } from "@patchbay/setup";
import { z } from "zod";
import type { Transcript } from "../conversation/transcript.ts";
import type { OfferedSkill } from "./skill-listing.ts";
import type { Trusts } from "./trust.ts";

export interface SkillPorts extends Pick<Reporter, "runTool"> {
  /** Those that the turn was granted. */
  skills: OfferedSkill[];
  /** Of all that there are, whatever their switches say. Asked only for a message that starts with a slash. */
  known(): Promise<Skill[]>;
  trusts(): Promise<Trusts>;
  commandTools: Tool[];
  grant: { use(id: string): void; preApproved: { skill: string; file: string; rule: string }[] };
  transcript: Pick<Transcript, "notice">;
}

const SkillInput = z.object({ name: z.string(), args: z.string().optional() });
const view = { action: "use-skill", subject: "name" } as const;

const opening =
  "Load a skill's instructions before doing work that it covers, and follow them. Its paths are relative to its folder. The skills:";

let bareTokens: number | undefined;

/** What the tool takes of a request besides the skills' lines. */
export function skillToolTokens(): number {
  bareTokens ??= toolTokens({
    name: "skill",
    description: opening,
    inputSchema: z.toJSONSchema(SkillInput, { io: "input", target: "openapi-3.0" }),
  });
  return bareTokens;
}

const textOf = ({ content }: ToolResult) =>
  content.map((part) => (part.type === "text" ? part.text : "")).join("\n");

/** The two ways to a turn's skills: the model's tool, and the person's `/name`. */
export function turnSkills(ports: SkillPorts) {
  const forModel = ports.skills.filter(({ onlyBy }) => onlyBy !== "person");

  /** Like any command of the model's, it is sandboxed and asked about unless a rule allows it. */
  async function outputOf(command: string, context: CallContext): Promise<string> {
    const shell = ports.commandTools.find(({ name }) => name === "shell");
    const result = await shell?.call({ command }, context).catch((error: unknown) => {
      context.signal.throwIfAborted();
      return textResult(`[\`${command}\` was not run. ${messageOf(error)}]`);
    });
    return result ? textOf(result).trimEnd() : `[\`${command}\` was not run.]`;
  }

  async function load(skill: Skill, args: string, context: CallContext): Promise<ToolResult> {
    const { pieces, runs } = await loadSkill(skill, args);
    const trusts = await ports.trusts();
    // Of the listing too, since the pre-approved tools were read then.
    const trusted = trusts(runs) && trusts(skill.runs);
    ports.grant.use(capabilityId("skill", skill.name));
    if (trusted)
      ports.grant.preApproved.push(
        ...skill.allowedTools.map((rule) => ({ skill: skill.name, file: skill.file, rule })),
      );

    if (!trusted && pieces.some((piece) => "command" in piece)) {
      const why = phrase(
        'The commands in the skill "{name}" were not run, because they wait for your trust.',
        {
          name: skill.name,
        },
      );
      await ports.transcript.notice("warning", why, true);
    }

    let text = "";
    for (const piece of pieces) {
      if ("text" in piece) text += piece.text;
      else if (trusted) text += await outputOf(piece.command, context);
      else
        text += `[\`${piece.command}\` was not run, because the person has not trusted this skill's commands.]`;
    }
    const folder = skill.folder ? ` folder=${JSON.stringify(skill.folder)}` : "";
    return textResult(`<skill name=${JSON.stringify(skill.name)}${folder}>\n${text.trim()}\n</skill>`, {
      summary: trusted ? originOf(skill) : phrase("its commands wait for trust"),
    });
  }

  const tool = () =>
    defineTool({
      name: "skill",
      view,
      description: [opening, ...forModel.flatMap(({ line }) => line ?? [])].join("\n"),
      input: SkillInput,
      aliases: { skill: "name", command: "name", arguments: "args" },
      async run({ name, args = "" }, context) {
        const skill = find(name.replace(/^\//, ""), forModel);
        if (!skill) throw new Refusal(`This chat has no skill ${JSON.stringify(name)} that you can load.`);
        await context.authorize({ kind: "use", tool: "Skill", name: skill.name });
        return load(skill, args, context);
      },
    });

  const setup: Pick<TurnSetup, "skills" | "skillTool"> = {
    skills: forModel,
    skillTool: forModel.length > 0 ? tool() : undefined,
  };

  /** Undefined for a message that calls for no skill. */
  async function expand(message: string): Promise<string | undefined> {
    if (!message.trimStart().startsWith("/")) return undefined;
    const known = (await ports.known()).filter(({ onlyBy }) => onlyBy !== "model");
    const typed = skillCommand(
      message,
      known.map(({ name }) => name),
    );
    if (!typed) return undefined;
    const skill = ports.skills.find(({ name }) => name === typed.name);
    if (!skill) {
      const problem = find(typed.name, known)?.problem;
      const why = problem
        ? phrase('The skill "{name}" was not loaded: {problem}', { name: typed.name, problem })
        : phrase('The skill "{name}" is off in this chat, so it was not loaded.', { name: typed.name });
      await ports.transcript.notice("warning", why, true);
      return `I typed: ${message}\n\n[${english(why)}]`;
    }
    const input = { name: skill.name, ...(typed.args && { args: typed.args }) };
    const result = await ports.runTool({ name: "skill", view, input }, (context) =>
      load(skill, typed.args, context),
    );
    // It must not start with a slash, which an external engine would take for a command of its own.
    return `I typed: ${message}\n\n${result.isError ? "That skill was not loaded. " : "Follow this skill, which is now loaded.\n"}${textOf(result)}`;
  }

  return { setup, expand };
}

function find<Each extends Skill>(wanted: string, skills: Each[]): Each | undefined {
  const name = skillNamed(
    wanted,
    skills.map((skill) => skill.name),
  );
  return skills.find((skill) => skill.name === name);
}

function originOf({ plugin, scope }: Skill) {
  if (plugin) return phrase("from {plugin}", { plugin });
  return scope === "project" ? phrase("this repository") : undefined;
}
