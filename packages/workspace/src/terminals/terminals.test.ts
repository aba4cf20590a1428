import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Processes } from "@patchbay/system";
import { createScratch, isRunning } from "@patchbay/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { personsShell } from "./persons-shell.ts";
import { Screen } from "./screen.ts";
import { Terminals } from "./terminals.ts";

function setUp() {
  const scratch = createScratch();
  const processes = new Processes();
  onTestFinished(() => processes.close().then(scratch.remove));
  const env = { ...scratch.env, SHELL: "/bin/bash" };
  return { scratch, env, terminals: new Terminals(processes, () => {}) };
}

async function openShell() {
  const { scratch, env, terminals } = setUp();
  const { id } = await terminals.open("chat", scratch.workspace, env);
  const terminal = terminals.get("chat", id);
  const type = (keys) => terminal.call("write", keys);
  const screen = async () => (await terminal.call("read", undefined)).data;
  return { scratch, env, terminals, id, terminal, type, screen };
}

/** Leaves three processes, of which two would survive a hang-up, and writes their ids to `pids`. */
const stubborn = `sleep 300 & a=$!; nohup sleep 300 >/dev/null 2>&1 & echo $$ $a $! > new; mv new pids\r`;

async function pidsIn(scratch) {
  await expect.poll(() => existsSync(join(scratch.workspace, "pids"))).toBe(true);
  const pids = scratch.read("workspace/pids").trim().split(" ").map(Number);
  expect(pids.map(isRunning)).toEqual([true, true, true]);
  // Only Linux can find what ignores a hang-up.
  return process.platform === "linux" ? pids : pids.slice(0, 2);
}

test("a shell has a terminal of the given size in the folder, which a new reader gets whole, in colour", async () => {
  const { scratch, terminal, type, screen } = await openShell();
  await terminal.call("resize", { cols: 200, rows: 9 });
  await type(`printf '\\e[31m%s\\e[m\\e[?1006h' "$(stty size),$PWD,$TERM,$ELECTRON_RUN_AS_NODE,語"\r`);
  await expect.poll(screen).toContain(`\x1b[31m9 200,${scratch.workspace},xterm-256color,,語`);
  const whole = await terminal.call("read", undefined);
  expect(whole).toMatchObject({
    reset: { cols: 200, rows: 9 },
    data: expect.stringContaining("\x1b[?1006h"),
  });

  // With no window to do it, the cursor's place is still reported.
  await type(`printf '\\e[3;7H\\e[6n'; read -sd R place; echo "at \${place#*[}"\r`);
  await expect.poll(screen).toContain("at 3;7");
});

test("a long paste into a program that echoes arrives whole", async () => {
  const { scratch, type, screen } = await openShell();
  await type("echo $((6*7))ready; tee pasted\r");
  await expect.poll(screen).toContain("42ready");
  const text = `${"é".repeat(99)}\n`.repeat(2000);
  await type(text);
  await expect.poll(() => scratch.read("workspace/pasted") === text).toBe(true);
});

test("a program is held back by its reader, loses nothing, and goes on once the reader has gone", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let paused = false;
  const program = { answer() {}, pause: () => (paused = true), resume: () => (paused = false) };
  const screen = new Screen({ cols: 80, rows: 24, scrollback: 10 }, program);
  let printed = "";
  async function print(chunks) {
    for (let count = 0; count < chunks && !paused; count++) {
      const chunk = `${printed.length}\r\n`.padStart(4000, ".");
      printed += chunk;
      screen.add(chunk);
      await vi.advanceTimersByTimeAsync(1);
    }
  }

  let { next } = await screen.read(undefined);
  await print(100);
  expect([paused, printed.length < 100_000]).toEqual([true, true]);
  let shown = "";
  while (next < printed.length) {
    const page = await screen.read(next);
    shown += page.data;
    next = page.next;
  }
  expect([paused, shown === printed]).toEqual([false, true]);

  await print(100);
  expect(paused).toBe(true);
  await vi.advanceTimersByTimeAsync(2000);
  await print(200);
  expect(paused).toBe(false);
  const late = await screen.read(next);
  expect(late).toMatchObject({ reset: { cols: 80, rows: 24 }, next: printed.length });
  expect(late.data).toContain(String(printed.length - 4000));
});

test("a shell that ends well closes its terminal, one that fails stays to be read, and closing ends all", async () => {
  const { scratch, env, terminals, id, type, screen } = await openShell();
  const second = await terminals.open("chat", scratch.workspace, env);
  expect(terminals.list("chat").map(({ name }) => name)).toEqual(["bash", "bash 2"]);
  expect(() => terminals.get("another chat", id)).toThrow("That terminal is closed.");
  await terminals.get("chat", second.id).call("write", "exit\r");

  await type(stubborn);
  const pids = await pidsIn(scratch);
  await type("echo last$((1+1)); exit 3\r");
  await expect.poll(() => terminals.list("chat")).toEqual([{ id, name: "bash", exitCode: 3 }]);
  await expect.poll(screen).toContain("last2");
  await terminals.close("chat", id);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test("nothing in a terminal outlives a SIGKILL of its host", async () => {
  const { scratch, env } = setUp();
  const script = `
    const { Processes } = await import(${JSON.stringify(import.meta.resolve("@patchbay/system"))});
    const { Terminals } = await import(${JSON.stringify(import.meta.resolve("./terminals.ts"))});
    const terminals = new Terminals(new Processes(), () => {});
    const { id } = await terminals.open("chat", process.cwd(), process.env);
    await terminals.get("chat", id).call("write", ${JSON.stringify(stubborn)});`;
  const host = spawn(process.execPath, ["--input-type=module", "-e", script], {
    env,
    cwd: scratch.workspace,
  });
  onTestFinished(() => host.kill("SIGKILL"));
  const pids = await pidsIn(scratch);
  host.kill("SIGKILL");
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test.runIf(process.platform === "linux")("the host's other children do not inherit a terminal", async () => {
  await openShell();
  const descriptors = String(spawnSync("ls", ["-l", "/proc/self/fd"]).stdout);
  expect(descriptors).toContain(" 1 -> ");
  expect(descriptors).not.toContain("ptmx");
});

test("where the native part cannot load, opening says why and leaves nothing", async () => {
  const { scratch, env, terminals } = setUp();
  await expect(
    terminals.open("chat", scratch.workspace, { ...env, NODE_OPTIONS: "--no-addons" }),
  ).rejects.toThrow(/^The terminal cannot run on this machine: .*addon/);
  expect(terminals.list("chat")).toEqual([]);
});

test("the shell is the person's if it exists, a login shell on macOS, and knows of no other terminal", () => {
  const having = (name, program) => ({ name, isProgram: (file) => file === program });
  const mac = personsShell({ SHELL: "/opt/fish", TMUX: "a" }, having("darwin", "/opt/fish"));
  expect(mac).toMatchObject({ program: "/opt/fish", args: ["-l"], env: { LANG: "en_US.UTF-8" } });
  expect(mac.env.TMUX).toBeUndefined();
  const linux = having("linux", "/bin/sh");
  expect(personsShell({ SHELL: "/gone" }, linux)).toMatchObject({
    program: "/bin/sh",
    env: { LANG: "C.UTF-8" },
  });
  expect(personsShell({ LANG: "fi_FI" }, linux).env.LANG).toBe("fi_FI");
});
