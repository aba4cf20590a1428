export * from "./model.ts";
export * from "./saved.ts";
export * from "./scripted-agent.ts";
export * from "./tripwire.ts";
