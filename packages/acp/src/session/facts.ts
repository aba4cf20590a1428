import type { AvailableCommand, SessionConfigOption } from "@agentclientprotocol/sdk/unstable";
import { Effort, type EngineCommand, type EngineInfo, type EngineModel } from "@patchbay/contract";
import { z } from "zod";

/** What an engine says of itself once it runs. */
export interface EngineFacts {
  models: EngineModel[];
  efforts: Effort[];
  commands: EngineCommand[];
  billed?: EngineInfo["billed"];
}

export type Category = "mode" | "model" | "thought_level";

/** One of a session's settings that is a choice among values. */
export function choiceIn(options: SessionConfigOption[], category: Category) {
  const option = options.find((each) => each.category === category);
  if (option?.type !== "select") return undefined;
  const values = option.options.flatMap((each) => ("group" in each ? each.options : each));
  return { id: option.id, current: option.currentValue, values };
}

const OlderModels = z.object({
  models: z.object({
    currentModelId: z.string(),
    availableModels: z.array(
      z.object({ modelId: z.string(), name: z.string(), description: z.string().nullish() }),
    ),
  }),
});

/** The id of a setting that is changed with `session/set_model`. */
export const olderModelSetting = "_patchbay/model";

/** Those of a session that has just been opened. Some agents still tell of their models in an older way. */
export function settingsOf(
  opened: { configOptions?: SessionConfigOption[] | null } | null,
): SessionConfigOption[] {
  const settings = opened?.configOptions ?? [];
  const { models } = OlderModels.safeParse(opened).data ?? {};
  if (!models || choiceIn(settings, "model")) return settings;
  const options = models.availableModels.map(({ modelId, ...shown }) => ({ value: modelId, ...shown }));
  return [
    ...settings,
    {
      type: "select",
      id: olderModelSetting,
      name: "Model",
      category: "model",
      currentValue: models.currentModelId,
      options,
    },
  ];
}

export function toFacts(
  options: SessionConfigOption[],
  commands: AvailableCommand[],
  isWithheld: (command: string) => boolean,
): EngineFacts {
  const values = (category: Category) => choiceIn(options, category)?.values ?? [];
  return {
    models: values("model").map(({ value, name, description }) => ({
      id: value,
      name,
      description: description ?? undefined,
    })),
    efforts: Effort.options.filter((effort) => values("thought_level").some(({ value }) => value === effort)),
    commands: commands
      // Codex lists each skill that it finds as `$name`, even one that is off.
      .filter(({ name }) => !isWithheld(name) && !/^[_$]/.test(name))
      .map(({ name, description, input }) => ({ name, description, hint: input?.hint })),
  };
}
