import { z } from "zod";

/** The engines that are other makers' agents, each driven through its adapter. */
export const ExternalEngineName = z.enum(["claude-code", "codex"]);
export type ExternalEngineName = z.infer<typeof ExternalEngineName>;

export const engineTitles = { builtin: "Patchbay", "claude-code": "Claude Code", codex: "Codex" } as const;

/** Leaves the choice of model to an external engine and its own settings, as in `codex/default`. */
export const defaultEngineModel = "default";

export const EngineModel = z.object({ id: z.string(), name: z.string(), description: z.string().optional() });
export type EngineModel = z.infer<typeof EngineModel>;

/** Sent as an ordinary message that starts with `/name`. */
export const EngineCommand = z.object({
  name: z.string(),
  description: z.string(),
  /** What may follow the name. */
  hint: z.string().optional(),
});
export type EngineCommand = z.infer<typeof EngineCommand>;

/** Bytes on disk so far, of about `total`. */
export const InstallProgress = z.object({ bytes: z.number(), total: z.number() });
export type InstallProgress = z.infer<typeof InstallProgress>;
