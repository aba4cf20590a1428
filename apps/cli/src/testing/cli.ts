import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Scratch } from "@patchbay/testkit";
import { expect, onTestFinished } from "vitest";

export const builtCli = fileURLToPath(new URL("../../dist/patchbay.mjs", import.meta.url));

/** Runs the built command in a scratch world, with no terminal. It is killed when the test ends. */
export function patchbay(scratch: Scratch, args: string[], input = "") {
  const child = spawn(process.execPath, [builtCli, ...args], { cwd: scratch.workspace, env: scratch.env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  child.stdin.end(input);
  const done = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  return { child, output, done };
}

/** Starts `patchbay serve`, and gives a way to call its HTTP routes as a script would. */
export async function serve(scratch: Scratch) {
  const host = patchbay(scratch, ["serve"]);
  await expect.poll(() => host.output.stdout, { timeout: 55_000 }).toContain("#code=");
  const address = JSON.parse(scratch.read("patchbay/host.json"));
  async function http(method: string, path: string, body?: unknown) {
    const headers = { authorization: `Bearer ${address.token}`, "content-type": "application/json" };
    return (await fetch(`${address.url}/api${path}`, { method, headers, body: JSON.stringify(body) })).json();
  }
  return { ...host, address, http };
}
