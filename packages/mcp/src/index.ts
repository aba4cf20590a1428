export type { Grant } from "./grant/grant.ts";
export { createMcp, type Mcp } from "./mcp.ts";
export type { McpOptions, Scope, Timings } from "./options.ts";
export { loadProtocol } from "./pool/connection.ts";
