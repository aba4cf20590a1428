import { english, phrase } from "@patchbay/contract";
import { z } from "zod";
import { defineTool } from "./define.ts";
import { tokensIn } from "./tokens.ts";
import { Refusal, type Tool, textResult } from "./tool.ts";
import type { EngineTurn, TurnSetup } from "./turn.ts";

const Input = z.object({
  prompt: z.string().refine((text) => text.trim(), "Must not be empty"),
  description: z.string().optional().describe("A short title"),
  subagent: z.string().optional(),
  // No names are listed, so that the definition keeps its bytes. The refusal of a wrong one has them.
  engine: z.string().optional().describe("Another coding agent, if the person names one"),
  servers: z.array(z.string()).optional().describe("Only these servers"),
  read_only: z.boolean().optional(),
});

/** For a prompt that speaks of MCP. With MCP disabled, the model is told nothing of it. */
const InputWithMcp = Input.extend({ servers: Input.shape.servers.describe("Only these MCP servers") });

/** What other agents call a worker that is no subagent. */
const plain = /^(general([-_ ]?purpose)?)?$/i;
const fold = (name: string) => name.trim().normalize("NFC").toLowerCase();

const listingHeading =
  "\nGive subagent the name of one of these, if it fits. Each has its own role and tools:";

/** What having any subagent adds to the tool, besides their lines. */
export const subagentListingTokens = () => tokensIn(`${listingHeading}"subagent":{"type":"string"}`);

export function defineTask(
  { subagents }: Pick<TurnSetup, "subagents">,
  delegate: EngineTurn["delegate"],
  speaksOfMcp = false,
): Tool {
  const find = (wanted: string) =>
    subagents.find(({ name }) => name === wanted) ??
    subagents.find(({ name }) => fold(name) === fold(wanted));
  const asSubagent = (name: unknown) =>
    plain.test(String(name)) && !find(String(name)) ? {} : { subagent: name };
  const lines = subagents.flatMap(({ line }) => line ?? []);
  const listing = [listingHeading, ...lines];

  return defineTool({
    name: "task",
    view: { action: "delegate", subject: "description", body: "prompt" },
    concurrent: true,
    onlyFor: "agent",
    description:
      "Give work to a worker and get its report. It has your tools, but sees none of this conversation. " +
      "Several in one reply run at once, so keep them to different files." +
      (lines.length > 0 ? listing.join("\n") : ""),
    input: speaksOfMcp ? InputWithMcp : Input,
    unlisted: subagents.length > 0 ? [] : ["subagent"],
    aliases: { task: "prompt", message: "prompt", subagent: asSubagent, subagent_type: asSubagent },
    async run({ prompt, subagent: wanted, engine, servers, read_only: readOnly }, context) {
      const subagent = wanted === undefined ? undefined : find(wanted);
      if (wanted !== undefined && !subagent)
        throw new Refusal(
          `This chat has no subagent ${JSON.stringify(wanted)}. Name none for a plain worker.`,
        );
      await context.authorize({ kind: "use", tool: "Task", name: subagent?.name ?? "general-purpose" });
      const ended = await delegate(
        { prompt, subagent, engine: engine?.trim() || undefined, servers, readOnly },
        context,
      );
      context.signal.throwIfAborted();
      if (!("reason" in ended)) return textResult(ended.report || "The worker ended without a report.");
      const lost =
        ended.outcome === "interrupted"
          ? "\nA worker cannot be resumed. Start another, or do the work yourself."
          : "";
      const words = ended.report && `\n\nIts last words were:\n${ended.report}`;
      const text = `The worker failed, and may have done part of its work. ${english(ended.reason)}${lost}${words}`;
      return textResult(text, { isError: true, summary: phrase("failed") });
    },
  });
}
