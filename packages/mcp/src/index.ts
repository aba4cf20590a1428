export { serverId } from "./config/server-id.ts";
export { definingFiles, projectFiles } from "./discovery/locations.ts";
export { projectOf } from "./discovery/repository.ts";
export { type Scan, scan } from "./discovery/scan.ts";
export type { Grant } from "./grant/grant.ts";
export { isResourceTool } from "./grant/resources.ts";
export { createMcp, type Mcp } from "./mcp.ts";
export type { McpOptions, Scope, Timings } from "./options.ts";
