// What depends on the operating system, checked on the installed command. run.ts starts this with the folder that
// holds it and, for Wine, the Debian that has that.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../command.ts";
import { thisSystem, underWine } from "./target.ts";
import { openWorld, until } from "./world.ts";

const [folder = "", debian] = process.argv.slice(2);
const target = debian ? underWine(folder, debian) : thisSystem(folder);
const call = (name: string, input: Record<string, unknown>) => ({ calls: [{ name, input }] });

test("a turn reads, edits, writes, searches, sees an image and loads a skill", async (t) => {
  const world = await openWorld(target, t);
  world.write("workspace/src/café.txt", "one\r\na needle\r\n");
  world.write("workspace/picture.png", readFileSync(join(root, "docs/images/popover.png")));
  world.write(
    "patchbay/skills/release/SKILL.md",
    "---\r\ndescription: Cuts one\r\n---\r\nRelease $ARGUMENTS now.",
  );
  world.model.push(
    call("read", { path: world.inside("workspace/src/café.txt") }),
    call("edit", { path: "src/café.txt", old_text: "one", new_text: "two\nthree" }),
    call("write", { path: "new/made.txt", content: "made" }),
    call("grep", { pattern: "needle" }),
    call("glob", { pattern: "src/**/*.txt" }),
    call("read", { path: "picture.png" }),
    { text: "Voilà." },
  );
  assert.match(await world.patchbay("run", "/release 2.4", "--permission", "edits"), /Voilà\./);

  const [read, , , grep, glob] = world.results();
  assert.match(String(read), /a needle/);
  assert.match(String(grep), /src[\\/]café\.txt:3:a needle/);
  assert.match(String(glob), /src[\\/]café\.txt/);
  assert.match(String(world.model.requests.at(-1)?.raw), /Release 2\.4 now\..*data:image\//);
  assert.equal(world.read("workspace/src/café.txt"), "two\r\nthree\r\na needle\r\n");
  assert.equal(world.read("workspace/new/made.txt"), "made");
});

test("Patchbay's token and a denied file stay closed, however their paths are spelled", async (t) => {
  const world = await openWorld(target, t);
  world.writeSettings({ permissions: { deny: ["Read(./private/**)"] } });
  world.write("workspace/private/plan.txt", "the plan");
  const paths = ["../patchbay/host.json", "private/plan.txt"];
  if (target.windows)
    paths.push(...paths.flatMap((path) => [path.toUpperCase().replaceAll("/", "\\"), `${path}::$DATA`]));
  const { api, idle } = await world.serve();
  world.model.push({ calls: paths.map((path) => ({ name: "read", input: { path } })) });
  const { agent } = await api.agents.start({
    workspace: world.inside("workspace"),
    message: "go",
    permission: "full",
  });
  await idle(agent.id);
  assert.equal(world.results().length, paths.length);
  for (const result of world.results()) assert.match(result, /No tool may|rule|no colon/);
});

test("a switch holds, also after a kill, which leaves no server running", async (t) => {
  const world = await openWorld(target, t);
  world.addServers({ kept: {}, dropped: {} });
  const workspace = world.inside("workspace");
  const offered = () => world.model.requests.at(-1)?.tools.filter((name) => name.startsWith("mcp__"));
  const first = await world.serve();
  for (const id of ["kept", "dropped"]) await first.api.servers.check({ id, workspace });
  world.model.push(call("mcp__dropped__echo", { text: "é & ü" }));
  const { id } = (await first.api.agents.start({ workspace, message: "go", permission: "full" })).agent;
  await first.idle(id);
  assert.deepEqual(offered()?.sort(), ["mcp__dropped__echo", "mcp__kept__echo"]);
  assert.match(String(world.results()), /echo: é & ü/);

  await first.api.agents.update({ id, disabledServers: ["dropped"] });
  const pid = Number(world.events("kept").at(-1)?.pid);
  assert.ok(await world.isRunning(pid));
  await first.kill();
  await until("the server's end", async () => !(await world.isRunning(pid)));

  world.model.push(call("mcp__dropped__echo", { text: "again" }));
  await world.patchbay("run", "more", "--resume", id);
  assert.deepEqual(offered(), ["mcp__kept__echo"]);
  assert.equal(world.events("dropped").filter(({ event }) => event === "call").length, 1);
});

test("a kill leaves no server running that ignores the end of its input", async (t) => {
  const world = await openWorld(target, t);
  world.addServers({ stuck: { hang: true } });
  const { api, kill } = await world.serve();
  api.servers.check({ id: "stuck", workspace: world.inside("workspace") }).catch(() => {});
  const { pid } = await until("the server's start", () => world.events("stuck")[0]);
  assert.ok(await world.isRunning(pid));
  await kill();
  await until("the server's end", async () => !(await world.isRunning(pid)));
});

test("the keychain's module loads, and the terminal's runs a program", async (t) => {
  const world = await openWorld(target, t);
  world.write(
    "native.cjs",
    `const { name } = require("@napi-rs/keyring").AsyncEntry;
    require("@lydell/node-pty")
      .spawn(process.execPath, ["-e", "process.exit(42)"], {})
      .onExit(({ exitCode }) => process.stdout.write(name + exitCode, () => process.exit()));`,
  );
  assert.match(await world.node(world.inside("native.cjs")), /AsyncEntry42/);
});

test("a rename waits for a program that has the file open", async (t) => {
  const world = await openWorld(target, t);
  for (const file of ["rename.ts", "errno.ts"])
    cpSync(join(root, "packages/system/src", file), world.path(file));
  world.write("package.json", { type: "module" });
  world.write("workspace/draft", "new");
  world.write("workspace/file", "old");
  world.write(
    "held.js",
    `import { open } from "node:fs/promises";
    import { rename } from "./rename.ts";
    const held = await open("file");
    setTimeout(() => held.close(), 500);
    await rename("draft", "file");`,
  );
  await world.node(world.inside("held.js"));
  assert.equal(world.read("workspace/file"), "new");
});

test("all data is exported, and imported into another home", async (t) => {
  const [from, to] = [await openWorld(target, t), await openWorld(target, t)];
  await from.patchbay("run", "Remember the kiwi");
  await from.patchbay("export", from.inside("all.tar.gz"));
  await to.patchbay("import", from.inside("all.tar.gz"));
  const { agents } = await (await to.serve()).api.agents.list({});
  assert.match(String(agents[0]?.title), /kiwi/);
});

if (target.hasTools) {
  test("a command prints and fails as it did, and a hook blocks another", async (t) => {
    const world = await openWorld(target, t);
    world.write(
      "workspace/guard.cjs",
      `if (/forbidden/.test(require("fs").readFileSync(0))) { console.error("Guarded."); process.exit(2); }`,
    );
    const hooks = [{ type: "command", command: 'node "$CLAUDE_PROJECT_DIR/guard.cjs"' }];
    world.writeSettings({ hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } });
    const commands = [`node -e "console.log('é'); process.exit(3)"`, "echo forbidden"];
    if (!target.windows) commands.push(`echo "$(cat <<'EOF'\nIt's read\nEOF\n)"`);
    world.model.push(...commands.map((command) => call("shell", { command })));
    const { api, idle } = await world.serve();
    await idle(
      (await api.agents.start({ workspace: world.inside("workspace"), message: "go", permission: "full" }))
        .agent.id,
    );
    const [failed, blocked, quoted] = world.results();
    assert.match(String(failed), /^é\s+\[exit 3\]$/);
    assert.match(String(blocked), /Guarded\./);
    if (!target.windows) assert.equal(quoted, "It's read");
  });

  test("a terminal runs the person's shell", async (t) => {
    const world = await openWorld(target, t);
    const { api } = await world.serve();
    const { id } = (await api.agents.start({ workspace: world.inside("workspace"), message: "go" })).agent;
    const terminalId = (await api.terminals.open({ id })).terminal.id;
    await api.terminals.write({ id, terminalId, data: `node -p "'tty' + 6 * 7 + process.stdout.isTTY"\r` });
    await until("its answer", async () =>
      (await api.terminals.read({ id, terminalId })).data.includes("tty42true"),
    );
  });

  test("a turn in a worktree is undone, and the worktree goes with its chat", async (t) => {
    const world = await openWorld(target, t);
    world.write("workspace/notes.txt", "before");
    const author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", "-c", "commit.gpgsign=false"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "First"]])
      execFileSync("git", args, { cwd: world.path("workspace"), stdio: "pipe" });
    world.model.push(call("edit", { path: "notes.txt", old_text: "before", new_text: "after" }));
    const { api, idle } = await world.serve();
    const start = {
      workspace: world.inside("workspace"),
      message: "go",
      permission: "full",
      worktree: true,
    } as const;
    const { id, workspace } = (await api.agents.start(start)).agent;
    await idle(id);
    const notes = () => readFileSync(join(workspace, "notes.txt"), "utf8");
    assert.deepEqual([notes(), world.read("workspace/notes.txt")], ["after", "before"]);

    const end = (await api.agents.items({ id })).items.find((item) => item.kind === "turn-end");
    await api.changes.undo({ id, messageId: String(end?.messageId), direction: "undo" });
    assert.equal(notes(), "before");
    await api.agents.delete({ id });
    assert.equal(existsSync(workspace), false);
  });
}
