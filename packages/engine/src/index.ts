export * from "./define.ts";
export * from "./tool.ts";
export * from "./turn.ts";
