/// <reference types="electron" />
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
const { PGlite } = await import("@electric-sql/pglite");
const database = new PGlite(process.argv[2], {
  startParams: [...PGlite.defaultStartParams, "-c", "shared_buffers=16MB"],
});
await database.query("select 1");
process.parentPort.postMessage("answered");
process.parentPort.once("message", () => database.close().then(() => process.exit()));
