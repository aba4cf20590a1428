import { z } from "zod";
import { onceEach } from "./once-each.ts";
import { type CallContext, outputLimits, type Tool, type ToolResult } from "./tool.ts";

/** Text that can be a path or an argument of a process. */
export const Argument = z
  .string()
  .min(1)
  .refine((text) => !text.includes("\0"), "Must not hold NUL");

const Given = z.record(z.string(), z.unknown()).catch({});

/** Tools are made anew for each turn. */
const schemaOf = onceEach((input: z.ZodObject) => z.toJSONSchema(input, { io: "input" }));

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
    inputSchema: schemaOf(definition.input),
    async call(input, context) {
      // Many models send null for an argument that they mean to leave out.
      const given = Object.entries(Given.parse(input)).filter(([, value]) => value !== null);
      const parsed = definition.input.safeParse(Object.fromEntries(given));
      if (!parsed.success)
        throw new Error(`The input for ${name} is not valid.\n${z.prettifyError(parsed.error)}`);
      return definition.run(parsed.data, context);
    },
  };
}

/** Under the host's limits, with room left for a tool's own remarks. */
export const budget = { lines: outputLimits.lines - 10, bytes: outputLimits.bytes - 5000 } as const;

/** As many of `lines`, from the first, as the budget allows. */
export function fitting(lines: string[]): string[] {
  let bytes = 0;
  const over = lines.findIndex((line, index) => {
    bytes += Buffer.byteLength(line) + 1;
    return index >= budget.lines || bytes > budget.bytes;
  });
  return over < 0 ? lines : lines.slice(0, over);
}
