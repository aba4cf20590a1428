export { launchFile } from "@patchbay/setup/home";
export { DamagedError } from "./damaged.ts";
export { importInto, restoreHome } from "./offline.ts";
export { type OpenedHost, openHost } from "./open.ts";
export { relay } from "./relay.ts";
export { scanServers } from "./servers/scan.ts";
export type { OpenOptions, OwnHost } from "./start.ts";
