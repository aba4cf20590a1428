export { openHost } from "./open.ts";
export { scanServers } from "./servers/scan.ts";
