// The entry of the utility process.
import { cacheCompiledCode } from "@patchbay/host/compile-cache";

cacheCompiledCode();
void import("./serve-ports.ts");
