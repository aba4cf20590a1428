export * from "./define.ts";
export * from "./external.ts";
export * from "./tool.ts";
export * from "./turn.ts";
