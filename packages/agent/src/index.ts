export { createBuiltinEngine } from "./loop/engine.ts";
export { listModels } from "./models/list.ts";
export { providerDefaults } from "./models/providers.ts";
export { defaultTranscriptionModel, transcribe } from "./models/transcribe.ts";
export { fileDiff } from "./tools/diff.ts";
export { findFiles } from "./tools/find-files.ts";
