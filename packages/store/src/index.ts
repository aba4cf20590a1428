export type { AgentRow } from "./agent-row.ts";
export type { AgentUpdate, NewAgent } from "./agents.ts";
export { scheduleUpkeep } from "./database/upkeep.ts";
export { type OpenDatabase, openDatabase } from "./database.ts";
export type { ItemQueries } from "./items.ts";
export type { PresetRow } from "./presets.ts";
export { SqlError } from "./sql-error.ts";
export { type AccountStore, createStore, type Store } from "./store.ts";
export { importData } from "./transfer/import.ts";
