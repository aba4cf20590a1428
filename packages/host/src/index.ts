export { openHost } from "./open.ts";
