import { z } from "zod";
import { Effort, EngineName } from "./agents.ts";
import { WirePhrase } from "./text.ts";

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

export const InstallEvent = z.discriminatedUnion("type", [
  InstallProgress.extend({ type: z.literal("progress") }),
  z.object({ type: z.literal("done") }),
  z.object({ type: z.literal("failed"), reason: z.string(), reasonPhrase: WirePhrase.optional() }),
]);
export type InstallEvent = z.infer<typeof InstallEvent>;

const EngineSupport = z.object({
  /** A message can join a running turn. Otherwise it waits for the turn's end. */
  steering: z.boolean(),
  /** An earlier message can be edited and sent again. */
  editing: z.boolean(),
  /** A running command can be sent to the background. */
  backgrounding: z.boolean(),
  /** `/compact` summarizes the conversation. An engine without it may list a command of its own for that. */
  compacting: z.boolean(),
});

/** What is known of an engine without looking for it on this machine. */
export const EngineDeclaration = z.object({
  name: EngineName,
  title: z.string(),
  supports: EngineSupport,
  /** Patchbay cannot keep its own servers, tools and set-up off, nor make it ask. Switches hold only for what Patchbay gives it. */
  unconfined: z.boolean().optional(),
});
export type EngineDeclaration = z.infer<typeof EngineDeclaration>;

export const EngineInfo = EngineDeclaration.extend({
  /** `unavailable` can neither run nor be installed, for the `reason` given. */
  state: z.enum(["ready", "not-installed", "installing", "unavailable"]),
  reason: z.string().optional(),
  reasonPhrase: WirePhrase.optional(),
  /** What Patchbay installs. Absent for the built-in engine, and where settings.json gives a command instead. */
  release: z.object({ version: z.string(), bytes: z.number() }).optional(),
  /** Who paid when it last ran or was checked. Absent where only the engine's own settings decide that. */
  billed: z.enum(["subscription", "key"]).optional(),
  /** False until the engine has run or been checked in this host. Till then its only model is `default`. */
  checked: z.boolean(),
  /** A chat's `model` is `<name>/<id>`. Empty for the built-in engine, whose models are the providers'. */
  models: z.array(EngineModel),
  efforts: z.array(Effort),
  commands: z.array(EngineCommand),
});
export type EngineInfo = z.infer<typeof EngineInfo>;
