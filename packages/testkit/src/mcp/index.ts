export * from "./commands.ts";
export * from "./http-stub.ts";
export { type MarkerEvent, readMarker } from "./marker.ts";
export type { StubOptions } from "./stub.ts";
