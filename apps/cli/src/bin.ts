#!/usr/bin/env node
// Imports nothing up front, so that an older Node gets as far as the message.
async function start(): Promise<void> {
  const [, , command] = process.argv;
  if (command === "run" || command === "serve") await (await import("@patchbay/host/head-start")).headStart();
  if (command === "run") (await import("./run-command.ts")).runAlone();
  else await import("./main.ts");
}

if (Number.parseInt(process.versions.node, 10) >= 24) {
  void start();
} else {
  console.error(
    `Patchbay needs Node 24 or later, and this is ${process.version}: install it from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
