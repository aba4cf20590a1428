import type { CallContext, Tool, ToolResult, Turn } from "@patchbay/engine";
import { isJsonObject } from "@patchbay/system";
import { z } from "zod";

/** Where a turn's tools work. */
export type Place = Pick<Turn, "workspace" | "env" | "hiddenPaths">;

/** Text that can be a path or an argument of a process. */
export const Argument = z
  .string()
  .min(1)
  .refine((text) => !text.includes("\0"), "Must not hold NUL");

export const FilePath = Argument.describe("Absolute, or relative to the workspace");

export function defineTool<Input extends z.ZodObject>(definition: {
  name: string;
  description: string;
  input: Input;
  run(input: z.output<Input>, context: CallContext): Promise<ToolResult>;
}): Tool {
  const { name, description } = definition;
  return {
    name,
    description,
    inputSchema: z.toJSONSchema(definition.input, { io: "input" }),
    async call(input, context) {
      // Many models send null for an argument that they mean to leave out.
      const given = Object.entries(isJsonObject(input) ? input : {}).filter(([, value]) => value !== null);
      const parsed = definition.input.safeParse(Object.fromEntries(given));
      if (!parsed.success)
        throw new Error(`The input for ${name} is not valid.\n${z.prettifyError(parsed.error)}`);
      return definition.run(parsed.data, context);
    },
  };
}
