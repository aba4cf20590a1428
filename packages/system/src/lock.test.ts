import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test } from "vitest";
import { tryLock } from "./lock.ts";

test("a lock has one holder, and is free the moment that holder is killed", async () => {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  const file = join(scratch.home, "lock");
  const script = `
    const { tryLock } = await import(${JSON.stringify(import.meta.resolve("./lock.ts"))});
    globalThis.unlock = tryLock(${JSON.stringify(file)});
    console.log("held");
    process.stdin.resume();`;
  const holder = spawn(process.execPath, ["--input-type=module", "-e", script], { env: {} });
  await once(holder.stdout, "data");
  expect(tryLock(file)).toBeUndefined();

  holder.kill("SIGKILL");
  await once(holder, "exit");
  const unlock = tryLock(file);
  expect(unlock).toBeTypeOf("function");
  expect(tryLock(file)).toBeUndefined();
  unlock();
});
