export * from "./agent-list.ts";
export * from "./agents.ts";
export * from "./connection.ts";
export * from "./link.ts";
export * from "./observable.ts";
export { sendBundle } from "./send-bundle.ts";
export * from "./transcript.ts";
export * from "./watch.ts";
