import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { findProgram } from "@patchbay/system";
import { createScratch, git } from "@patchbay/testkit";
import { expect, onTestFinished, test } from "vitest";
import { openShipping } from "../testing/shipping.ts";

const secret = "tok_9f8e7d6c5b4a39281706";

test("a commit takes everything or only what is staged, as the person, with their hooks and signing", async () => {
  const { world, id, write, state, local, remote, program, commit } = await openShipping({
    env: { GIT_AUTHOR_NAME: "Ada at work", GIT_DIR: "/nowhere" },
  });
  program(".git/hooks/commit-msg", 'printf "\\nChecked-by: hook\\n" >> "$1"');
  const signer = 'cat >/dev/null; printf "\\n[GNUPG:] SIG_CREATED \\n" >&2; echo "signed by Ada"';
  local("config", "gpg.program", program(".git/signer", signer));
  local("config", "commit.gpgSign", "true");
  write("total.ts", "two\n");
  write("new folder/ü.md", "new\n");
  const first = await state();
  expect(first).toMatchObject({ branch: "main", defaultBranch: "main", remote: { name: "origin" } });
  expect(first.commit).toMatchObject({
    scope: "all",
    files: [
      { path: "total.ts", change: "modified" },
      { path: "new folder/ü.md", change: "added" },
    ],
  });

  write("unseen.txt", "later\n");
  await expect(world.api.ship.commit({ id, message: "x", seen: first.commit.seen })).rejects.toThrow(
    /changed since/,
  );
  await expect(commit("x", "--orphan")).rejects.toThrow(/not a valid branch name/);
  await commit("#412 Round once\n\nWhy.", "round");
  expect(local("log", "-1", "--format=%an <%ae>%d%n%B")).toBe(
    "Ada at work <ada@example.test> (HEAD -> round)\n#412 Round once\n\nWhy.\n\nChecked-by: hook",
  );
  expect(local("cat-file", "commit", "HEAD")).toContain("gpgsig signed by Ada");
  await expect(commit("Again")).rejects.toThrow("There is nothing to commit.");

  local("mv", "unseen.txt", "seen.txt");
  write("total.ts", "three\n");
  expect((await state()).commit).toMatchObject({ scope: "staged", files: [{ path: "seen.txt" }] });
  await commit("Rename");
  expect(local("status", "--short")).toBe("M total.ts");
  expect(remote("log", "--all", "--format=%s")).toBe("Work");
});

test("a rename that is not staged is one file, and a secret's name is still pointed out", async () => {
  const { world, state, local, commit } = await openShipping();
  renameSync(join(world.scratch.workspace, "total.ts"), join(world.scratch.workspace, ".env.ü"));
  expect((await state()).commit).toMatchObject({ count: 1, files: [{ path: ".env.ü", secret: true }] });
  await commit("Rename");
  expect(local("show", "--format=", "--name-status")).toMatch(/^R100/);
});

test("a hook's refusal is shown without secrets, and leaves nothing staged; nor does a cancel", async () => {
  const { world, id, write, state, local, program, commit } = await openShipping({
    env: { CI_TOKEN: secret },
  });
  program(".git/hooks/pre-commit", 'printf "\\033[31mlint failed\\033[0m with $CI_TOKEN\\n"; exit 1');
  write("total.ts", "two\n");
  await expect(commit("Round")).rejects.toThrow("refused:\nlint failed with •••secret•••");
  expect((await state()).commit.scope).toBe("all");

  program(".git/hooks/pre-commit", "touch .git/begun; sleep 600");
  const cancel = new AbortController();
  const step = { id, message: "Round", seen: (await state()).commit.seen };
  const committing = world.api.ship.commit(step, { signal: cancel.signal });
  await expect.poll(() => existsSync(join(world.scratch.workspace, ".git/begun"))).toBe(true);
  cancel.abort();
  await expect(committing).rejects.toThrow();
  await expect.poll(async () => (await state()).commit.scope).toBe("all");

  const { promise: hold, resolve } = Promise.withResolvers<void>();
  world.model.push({ text: "Working", hold });
  await world.api.agents.send({ id, message: "More" });
  await expect(world.api.ship.commit(step)).rejects.toThrow(/is working/);
  resolve();
  expect(local("log", "--format=%s")).toBe("Work");
});

test("a push goes to the branch's own name, takes only what was seen, never forces, and is the owner's", async () => {
  const { world, id, write, state, local, remote, program, commit, push } = await openShipping();
  local("switch", "--create", "round", "--track", "origin/main");
  local("config", "push.default", "upstream");
  local("config", "remote.origin.fetch", "+refs/heads/main:refs/remotes/origin/main");
  write("total.ts", "two\n");
  await commit("Two");
  const { seen } = (await state()).push;
  local("commit", "--allow-empty", "--message=Unseen");
  await expect(world.api.ship.push({ id, seen })).rejects.toThrow(/changed since/);
  expect((await state()).push).toMatchObject({
    count: 2,
    commits: [{ subject: "Unseen" }, { subject: "Two" }],
  });

  const hook = program(".git/hooks/pre-push", "echo tests fail; exit 1");
  await expect(push()).rejects.toThrow(/tests fail/);
  rmSync(hook);
  await push();
  const heads = () => remote("for-each-ref", "--format=%(refname:short) %(subject)");
  expect(heads()).toBe("main Work\nround Unseen");
  expect((await state()).push.count).toBe(0);

  local("commit", "--amend", "--allow-empty", "--message=Rewritten");
  await expect(push()).rejects.toThrow(/rejected/);
  const guest = (await world.guest("bo")).api;
  const { agent } = await guest.agents.start({ workspace: world.scratch.workspace, message: "Mine" });
  await expect(guest.ship.push({ id: agent.id, seen })).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(heads()).toBe("main Work\nround Unseen");
});

test("a draft is made from the change, less secrets and what a rule hides, and looking runs no filter", async () => {
  const { world, id, write, state, local, program, commit } = await openShipping(
    { settings: { permissions: { deny: ["Read(./private/**)"] } } },
    { ".gitattributes": "*.ts filter=own\n", ".github/pull_request_template.md": "## Risks\n" },
  );
  local("config", "filter.own.clean", program(".git/filter", "touch .git/filtered; cat"));
  write("total.ts", "two\n");
  write("client.js", `connect("${secret}");\n`);
  write(".env", `API_TOKEN=${secret}\nREGION=atlantis\n`);
  write("private/plans.md", "a merger\n");
  expect((await state()).commit.files[0]).toEqual({ path: ".env", change: "added", secret: true });
  world.model.push({ text: "```\nRound the total\n```" });
  expect(await world.api.ship.draft({ id })).toEqual({ text: "Round the total" });
  const asked = () => world.lastRequest()?.messages[0]?.text;
  expect(world.lastRequest()?.tools).toEqual([]);
  expect(asked()).toMatch(
    /Round the total once.*Work.*private\/plans.md.*-one\n\+two.*connect\("•••secret•••"\)/s,
  );
  expect(asked()).not.toMatch(/atlantis|merger|tok_/);
  expect(existsSync(join(world.scratch.workspace, ".git/filtered"))).toBe(false);

  await commit("Round it", "round");
  await world.api.ship.draft({ id, base: "main" });
  expect(asked()).toMatch(/Round it.*## Risks.*\+two/s);
  expect(asked()).not.toMatch(/atlantis|merger|tok_/);

  world.model.push({ error: { status: 400, message: "No such model" } });
  await expect(world.api.ship.draft({ id, base: "main" })).rejects.toThrow(/No such model/);
});

test("what is missing is named: gh, a remote or a repository", async () => {
  const bin = createScratch();
  onTestFinished(bin.remove);
  symlinkSync(findProgram("git", bin.env) ?? "", join(bin.root, "git"));
  const { world, id, write, state, local, commit, push } = await openShipping({ env: { PATH: bin.root } });
  await expect(world.api.ship.find({ id })).rejects.toThrow(/gh is not installed/);
  await expect(world.api.ship.checks({ id })).rejects.toThrow("This chat has no pull request.");
  local("config", "remote.origin.pushurl", `https://ada:${secret}@git.example.test/shop`);
  expect((await state()).remote?.address).toBe("https://git.example.test/shop");
  local("remote", "remove", "origin");
  await expect(push()).rejects.toThrow(/has no remote/);
  await expect(world.api.ship.find({ id })).rejects.toThrow(/has no remote/);
  rmSync(join(world.scratch.workspace, ".git"), { recursive: true });
  await expect(state()).rejects.toThrow(/not in a git repository/);

  // A first commit, from a chat in a subfolder, which takes nothing beside that.
  local("init");
  mkdirSync(join(world.scratch.workspace, "cart"));
  write("cart/cart.ts", "cart\n");
  await world.api.agents.update({ id, workspace: join(world.scratch.workspace, "cart") });
  await commit("First");
  expect(local("ls-files")).toBe("cart/cart.ts");
});

test("a draft's cost outlasts the turn that was running", async () => {
  const { world, id, write } = await openShipping({
    settings: { models: { "test/m": { price: { input: 1, output: 0 } } } },
  });
  const cost = async () => (await world.api.agents.get({ id })).agent.cost ?? 0;
  const before = await cost();
  write("total.ts", "two\n");
  const { promise: hold, resolve } = Promise.withResolvers<void>();
  world.model.push(
    { text: "Working", hold, usage: { input: 20_000, output: 0 } },
    { text: "Round", usage: { input: 10_000, output: 0 } },
  );
  await world.api.agents.send({ id, message: "More" });
  await expect.poll(() => world.model.requests).toHaveLength(2);
  await world.api.ship.draft({ id });
  resolve();
  await world.until(id, "idle");
  expect((await cost()) - before).toBeCloseTo(0.03, 5);
});

test("where the home is a repository, Patchbay's own files are not committed, and no draft shows them or a sign-in", async () => {
  const { world, id, state, commit } = await openShipping();
  const { root, write, env } = world.scratch;
  const store = relative(root, join(env.HOME, ".config/gh/hosts.yml"));
  write(store, "user: signed-in-as-ada\n");
  write("patchbay/mcp.json", { mcpServers: {}, note: "private-definition" });
  write(".gitignore", "/workspace/\n*.git/\n");
  git(root, "init");
  git(root, "config", "user.name", "Ada");
  git(root, "config", "user.email", "ada@example.test");
  await world.api.agents.update({ id, workspace: root });
  const own = /mcp\.json|host\.json|data\//;
  expect((await state()).commit.files.filter(({ path }) => own.test(path))).toEqual([]);

  await world.api.ship.draft({ id });
  const asked = () => world.lastRequest()?.messages[0]?.text;
  expect(asked()).toContain("+/workspace/");
  expect(asked()).not.toMatch(/signed-in-as-ada|private-definition/);
  await commit("Dotfiles");
  expect(git(root, "ls-files")).toContain("patchbay/settings.json");
  expect(git(root, "ls-files")).not.toMatch(own);

  git(root, "add", "patchbay/mcp.json");
  await world.api.ship.draft({ id });
  expect(asked()).toContain("patchbay/mcp.json");
  expect(asked()).not.toContain("private-definition");
});
