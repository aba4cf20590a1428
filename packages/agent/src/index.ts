export { scalesFor } from "./deferral/scales.ts";
export { askAside, askOnce } from "./loop/ask-once.ts";
export { createBuiltinEngine } from "./loop/engine.ts";
export { findFiles, listFiles } from "./tools/find-files.ts";
export { hookedCall } from "./tools/hooked.ts";
export { lentTools } from "./tools/lent.ts";
