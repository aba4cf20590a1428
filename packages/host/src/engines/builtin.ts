import { askAside, createBuiltinEngine, scalesFor } from "@patchbay/agent";
import { builtinEngine, Effort } from "@patchbay/contract";
import type { Engine } from "@patchbay/engine";
import type { HomePaths } from "@patchbay/setup";
import type { Processes } from "@patchbay/system";
import { ownPort } from "@patchbay/workspace";
import type { Configuration } from "../settings/configuration.ts";
import { otherModels } from "./other-model.ts";

/** Patchbay's own loop, on the person's providers. */
export function builtin(options: {
  processes: Processes;
  configuration: Configuration;
  paths: HomePaths;
}): Engine {
  const loop = createBuiltinEngine(options);
  const declared = {
    name: builtinEngine,
    title: "Patchbay",
    supports: { steering: true, editing: true, backgrounding: true, compacting: true },
  };
  return {
    ...declared,
    // Its provider may yet be set up.
    checkModel() {},
    async prepare(wanted) {
      const { providers, settings } = await options.configuration.read();
      const { reference, provider, model } = await providers.resolve(wanted);
      const access = {
        provider,
        model,
        modelFacts: settings.models.get(reference) ?? {},
        otherModel: otherModels({ provider, model }, providers, settings),
        ownPort: () => ownPort(options.paths.address),
      };
      return {
        model: reference,
        // A copy of the turn would keep the permission as it is now.
        run: (turn, signal) => loop.run(Object.assign(turn, access), signal),
        work: (turn, ...task) => loop.work(Object.assign(turn, access), ...task),
        aside: (...question) => askAside(access, ...question),
      };
    },
    async scales(whole, chat) {
      const { providers, settings } = await options.configuration.read();
      const found = providers.lookUp(chat.model);
      const modelFacts = settings.models.get(found?.reference ?? "") ?? {};
      return found && scalesFor(whole, { ...found, modelFacts }, chat.context);
    },
    describe: async () => ({
      ...declared,
      state: "ready",
      checked: true,
      models: [],
      efforts: Effort.options,
      commands: [],
    }),
    async release() {},
    async close() {},
  };
}
