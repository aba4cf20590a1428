#!/usr/bin/env node
// Imports nothing up front, so that an older Node gets as far as the message.
async function start(): Promise<void> {
  if (["run", "serve"].includes(process.argv[2] ?? ""))
    (await import("@patchbay/host/compile-cache")).cacheCompiledCode();
  await import("./main.ts");
}

if (Number.parseInt(process.versions.node, 10) >= 24) {
  void start();
} else {
  console.error(
    `Patchbay needs Node 24 or later, and this is ${process.version}: install it from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
