import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { socketLink } from "@patchbay/client";
import { readMarker, type StubOptions, stubServer } from "@patchbay/testkit/mcp";
import { startModel } from "@patchbay/testkit/model";
import { startNode, type Target } from "./target.ts";

/** The limit only catches hangs. */
export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 240_000; Date.now() < deadline; await sleep(200)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** A person's folders on the target, with a space and an accent in their path, and a scripted model. */
export async function openWorld(target: Target, test: TestContext) {
  const root = mkdtempSync(join(target.folder, "Zoë Ada "));
  const model = await startModel();
  test.after(() => model.close());
  const path = (name: string) => join(root, name);
  const inside = (name: string) => target.inside(path(name));
  const read = (name: string) => readFileSync(path(name), "utf8");
  function write(name: string, content: string | Buffer | object, mode?: number): void {
    mkdirSync(dirname(path(name)), { recursive: true });
    const plain = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(path(name), plain ? content : JSON.stringify(content), { mode });
  }
  const providers = { test: { type: "openai-compatible", baseURL: model.baseURL } };
  const writeSettings = (more = {}) =>
    write("patchbay/settings.json", { model: "test/m", providers, ...more });
  writeSettings();
  for (const folder of ["workspace", "user"]) mkdirSync(path(folder));

  const env = {
    HOME: inside("user"),
    USERPROFILE: inside("user"),
    PATCHBAY_HOME: inside("patchbay"),
    PATCHBAY_KEYCHAIN: "off",
    PATCHBAY_SYSTEM_ROOT: inside("system"),
  };
  const node = (...args: string[]) =>
    startNode(target, args, { cwd: path("workspace"), bin: path("bin"), env });
  const command = target.inside(join(target.folder, "node_modules/patchbay/apps/cli/dist/patchbay.mjs"));
  async function succeeds(...args: string[]): Promise<string> {
    const { code, output } = await node(...args).done;
    assert.equal(code, 0, output);
    return output;
  }
  const signal = (pid: number, name: string | 0) =>
    node("-e", `process.kill(${pid}, ${typeof name === "string" ? `'${name}'` : name})`).done;

  return {
    model,
    path,
    inside,
    read,
    write,
    writeSettings,
    /** These two give the output, and fail unless the exit code is 0. */
    node: succeeds,
    patchbay: (...args: string[]) => succeeds(command, ...args),
    isRunning: async (pid: number) => (await signal(pid, 0)).code === 0,
    /** What the model was told of each call so far. */
    results: () =>
      model.requests.at(-1)?.messages.flatMap(({ role, text }) => (role === "tool" ? text : [])) ?? [],
    events: (server: string) => readMarker(path(`${server}.marker`)),

    /** Each is started by a bare name on the PATH, as `npx` is. On Windows that is a .cmd file. */
    addServers(servers: Record<string, StubOptions>): void {
      cpSync(dirname(stubServer().args[0] ?? ""), path("bin"), { recursive: true });
      write("bin/package.json", { type: "module" });
      write("bin/stub.cmd", '@node "%~dp0stub-main.ts" %*\r\n');
      write("bin/stub", '#!/bin/sh\nnode "$(dirname "$0")/stub-main.ts" "$@"\n', 0o755);
      const entries = Object.entries(servers).map(([name, options]) => [
        name,
        { command: "stub", args: [JSON.stringify({ ...options, marker: inside(`${name}.marker`) })] },
      ]);
      write("patchbay/mcp.json", { mcpServers: Object.fromEntries(entries) });
    },

    async serve() {
      const host = node(command, "serve");
      await until("the host", () => host.output().includes("#code=") || host.child.exitCode !== null);
      assert.match(host.output(), /#code=/);
      const { url, token, pid } = JSON.parse(read("patchbay/host.json"));
      const { api, close } = await socketLink(url, token);
      let killed: Promise<unknown> | undefined;
      const kill = () => {
        close();
        killed ??= signal(pid, "SIGKILL").then(() => host.done);
        return killed;
      };
      test.after(kill);
      const idle = (id: string) =>
        until("the turn's end", async () => (await api.agents.get({ id })).agent.status === "idle");
      return { api, kill, idle };
    },
  };
}
