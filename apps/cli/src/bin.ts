#!/usr/bin/env node
// Imports nothing up front, so that an older Node gets as far as the message.
if (Number.parseInt(process.versions.node, 10) >= 24) {
  void import("./main.ts");
} else {
  console.error(
    `Patchbay needs Node 24 or later, and this is ${process.version}: install it from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
