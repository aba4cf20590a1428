export * from "./model.ts";
export * from "./scripted-agent.ts";
export * from "./tripwire.ts";
