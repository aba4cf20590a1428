import { z } from "zod";

/** What a chat's history holds for an external engine, which keeps the conversation itself. The last entry counts. */
const Memory = z.object({
  sessionId: z.string(),
  /** What the engine chose when the session began, to go back to when the chat no longer chooses. */
  defaults: z.object({ model: z.string().optional(), effort: z.string().optional() }),
  /** The last plan shown, as JSON. */
  plan: z.string().optional(),
  /** Digests of the instructions that the model has. */
  told: z.array(z.string()).default([]),
  /** Dollars that the engine has reported for the session so far. */
  cost: z.number().default(0),
  /** How full the model's window was when the engine last said. */
  context: z.object({ tokens: z.number(), window: z.number() }).optional(),
  /** The session began in mid-chat, and has yet to be handed what came before. */
  behind: z.literal(true).optional(),
  /** It was handed passages and showed no sign of them. It may have them or not, so a new session takes its place. */
  inDoubt: z.literal(true).optional(),
});
export type Memory = z.infer<typeof Memory>;

export function recall(history: unknown[]): Memory | undefined {
  return Memory.safeParse(history.at(-1)).data;
}
