export { AcpEngine, type AcpEngineOptions } from "./engine.ts";
export type { EngineFacts } from "./session/facts.ts";
export type { Timings } from "./timings.ts";
