export * from "./tool.ts";
export * from "./turn.ts";
