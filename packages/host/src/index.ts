export { importInto, type OpenOptions, openHost } from "./open.ts";
export { scanServers } from "./servers/scan.ts";
