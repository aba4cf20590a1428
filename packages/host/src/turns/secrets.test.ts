import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { masked } from "@patchbay/system";
import { everythingServer, filesystemServer, startHttpStub } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { shell } from "../testing/commands.ts";
import { call, openWorld } from "../testing/world.ts";

type World = Awaited<ReturnType<typeof openWorld>>;

const token = "dummy-token_0123456789";
const full = { permission: "full" } as const;

const results = (world: World) =>
  world.lastRequest().messages.flatMap(({ role, text }) => (role === "tool" ? text : []));

/** All that the model was sent, and all that the host has kept or logged. */
async function everywhere(world: World, id: string): Promise<string> {
  const saved = readdirSync(world.scratch.home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.parentPath === join(world.scratch.home, "outputs", id))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  const { items } = await world.api.agents.items({ id, limit: 500 });
  return JSON.stringify([world.model.requests.map(({ raw }) => raw), items, saved, world.logged]);
}

test("no command and no server gets a provider's or an engine's key", async () => {
  const names = ["ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN", "CODEX_API_KEY", "GEMINI_API_KEY"];
  const env = { ...Object.fromEntries(names.map((name) => [name, "short"])), OWN: "own-value" };
  const world = await openWorld({ env, servers: () => ({ a: everythingServer() }) });
  await world.meetServers();
  world.model.push(shell("env"), call("mcp__a__get-env"));
  await world.chat(full);
  expect(results(world)).toEqual(Array(2).fill(expect.stringContaining("own-value")));
  expect(names.filter((name) => results(world).join().includes(name))).toEqual([]);
});

test("a stored token is masked in a server's result, a command's output, a job's, a file and a long output's file", async () => {
  const remote = await startHttpStub();
  onTestFinished(() => remote.close());
  const world = await openWorld({
    servers: ({ workspace }) => ({ remote: { url: remote.url }, files: filesystemServer(workspace) }),
  });
  await world.api.servers.setToken({ id: "remote", token });
  const path = world.scratch.write("workspace/notes.txt", `token ${token}\n`);
  await world.restart();
  await world.meetServers();
  world.model.push(
    call("mcp__files__read_text_file", { path }),
    shell("cat notes.txt"),
    shell("head -c 9 notes.txt; sleep 0.1; tail -c +10 notes.txt; seq 30000"),
    shell("cat notes.txt", { background: true }),
    call("read", { path }),
    call("grep", { pattern: "token" }),
    call("edit", { path, old_text: "token ", new_text: "the token " }),
  );
  const id = await world.chat({ ...full, disabledServers: ["remote"] });

  const seen = results(world);
  // A job that starts slowly has printed nothing at the first look.
  world.model.push(call("job_output", { job: (await world.items(id, "job"))[0].name, wait_seconds: 60 }));
  await world.turn(id);
  seen[3] += world.lastResult();
  expect(seen.slice(0, 6)).toEqual(Array(6).fill(expect.stringContaining(`token ${masked}`)));
  const whole = /The whole is in (.+)\]/.exec(seen[2])[1];
  expect(readFileSync(whole, "utf8")).toMatch(`token ${masked}\n1\n`);
  expect(await everywhere(world, id)).not.toContain("0123456789");
  expect(world.scratch.read("workspace/notes.txt")).toBe(`the token ${token}\n`);
});

test("secrets from the login environment, a server's definition and npm's file are masked", async () => {
  const world = await openWorld({
    env: { GITHUB_TOKEN: `${token}-a`, DATABASE_URL: `postgres://me:${token}-b@db.test/app` },
    servers: () => ({ a: { ...everythingServer(), env: { PGPASS: `${token}-c` } } }),
  });
  world.scratch.write("user/.npmrc", `//registry.test/:_authToken=${token}-d\n`);
  await world.meetServers();
  world.model.push(shell("env; cat ~/.npmrc"), call("mcp__a__get-env"));
  const id = await world.chat(full);
  expect(results(world)[0]).toContain(`postgres://me:${masked}@db.test/app`);
  expect(await everywhere(world, id)).not.toContain(token);
});

test("the mask is never written to a file, by any tool, and the model is told what to do instead", async () => {
  const world = await openWorld({
    env: { GITHUB_TOKEN: token },
    servers: ({ workspace }) => ({ files: filesystemServer(workspace) }),
  });
  const path = world.scratch.write("workspace/config.ini", `token=${token}\n`);
  const content = `token=${masked}\nport=1\n`;
  await world.meetServers();
  world.model.push(
    call("read", { path }),
    call("write", { path, content }),
    call("write", { path, content: `${"line\n".repeat(3000)}${content}` }),
    call("edit", { path, old_text: `token=${masked}\n`, new_text: content }),
    call("edit", { path, old_text: "token=", new_text: `${content}old=` }),
    shell(`printf '${content}' > config.ini`),
    call("mcp__files__write_file", { path, content }),
    call("edit", { path, old_text: "token=", new_text: "port=1\ntoken=" }),
  );
  await world.chat(full);
  expect(results(world).slice(1, -1)).toEqual(Array(6).fill(expect.stringContaining("stands for a secret")));
  expect(world.scratch.read("workspace/config.ini")).toBe(`port=1\ntoken=${token}\n`);
});

test("a message, its attachment, a file that it mentions and the project's instructions reach the model masked", async () => {
  const world = await openWorld({ env: { GITHUB_TOKEN: token } });
  world.scratch.write("workspace/AGENTS.md", `instructions ${token}`);
  world.scratch.write("workspace/notes.txt", `mentioned ${token}`);
  const file = { name: "a.txt", mediaType: "text/plain", base64: btoa(`attached ${token}`) };
  const { attachment } = await world.api.attachments.upload(file);
  await world.chat({ message: `typed ${token} @notes.txt`, attachments: [attachment.id] });
  const { raw } = world.lastRequest();
  for (const way of ["typed", "attached", "mentioned", "instructions"])
    expect(raw).toContain(`${way} ${masked}`);
  expect(raw).not.toContain(token);
});
