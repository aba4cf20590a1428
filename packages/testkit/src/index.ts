export * from "./is-running.ts";
export * from "./scratch.ts";
