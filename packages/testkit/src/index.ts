export * from "./is-running.ts";
export * from "./png.ts";
export * from "./repository.ts";
export * from "./scratch.ts";
export * from "./setup.ts";
