import { estimateTokenCount } from "tokenx";
import { onceEach } from "./once-each.ts";
import type { ToolSpec } from "./tool.ts";

/** An estimate, the same for every model. */
export function tokensIn(text: string): number {
  return estimateTokenCount(text);
}

export const toolTokens = onceEach(({ name, description, inputSchema }: ToolSpec) =>
  tokensIn(JSON.stringify({ name, description, inputSchema })),
);
