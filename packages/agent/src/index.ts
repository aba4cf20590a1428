export { createBuiltinEngine } from "./loop/engine.ts";
export { listModels } from "./models/list.ts";
export { providerDefaults } from "./models/providers.ts";
