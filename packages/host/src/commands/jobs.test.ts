import { expect, test } from "vitest";
import { runCommand, shell, sleeper, untilFile } from "../testing/commands.ts";
import { call, openWorld } from "../testing/world.ts";

async function withJob(command: string) {
  const world = await openWorld();
  const { id, text } = await runCommand(world, command, { permission: "full" }, { background: true });
  const job = async () => (await world.items(id, "job"))[0];
  const { name, id: itemId } = await job();
  const use = async (step) => {
    world.model.push(step);
    await world.turn(id);
    return world.lastRequest().raw;
  };
  return { world, id, text, job, name, itemId, use };
}

test("a job outlasts its turn, shows its output, and gives the model each line once", async () => {
  const { world, text, job, name, use } = await withJob(
    `${untilFile("a")}; echo first; ${untilFile("b")}; echo second; exit 4`,
  );
  expect(text).toContain(`[${name} is running]`);
  const { position } = await job();
  world.scratch.write("workspace/a", "");
  await expect.poll(job).toMatchObject({ status: "running", output: "first\n" });
  await use(call("job_output", { job: name }));
  expect(world.lastResult()).toBe(`first\n[${name} is running]`);

  const hold = Promise.withResolvers();
  const requests = world.model.requests.length;
  const reading = use({ ...call("job_output", { job: name, wait_seconds: 60 }), hold: hold.promise });
  await expect.poll(() => world.model.requests.length).toBeGreaterThan(requests);
  world.scratch.write("workspace/b", "");
  hold.resolve();
  await reading;
  expect(world.lastResult()).toBe(`second\n[${name} has ended: exit 4]`);
  expect(await job()).toMatchObject({ status: "exited", exitCode: 4, output: "first\nsecond\n", position });
  expect(await use({ text: "Fine." })).not.toContain("The background command");
});

test("the model hears once, at its next turn, of a job that ended between turns", async () => {
  const { world, job, name, use } = await withJob(`${untilFile("go")}; exit 2`);
  world.scratch.write("workspace/go", "");
  await expect.poll(job).toMatchObject({ status: "exited" });
  await use(shell("true"));
  expect((await use({ text: "Fine." })).split(`${name} has ended: exit 2`)).toHaveLength(2);
});

test("in mid-turn it hears with its next command", async () => {
  const { world, job, name, use } = await withJob(untilFile("go"));
  const turn = use(shell(`touch go; ${untilFile("on")}`));
  await expect.poll(job).toMatchObject({ status: "exited" });
  world.scratch.write("workspace/on", "");
  await turn;
  expect(world.lastResult()).toContain(`${name} has ended: exit 0`);
});

test("the model can stop a job, but not another chat's", async () => {
  const server = sleeper();
  const { world, job, name, itemId, use } = await withJob(`${server.command} & wait`);
  world.model.push(call("job_stop", { job: name }));
  const other = await world.chat();
  expect(world.lastResult()).toContain(`no job named ${name}`);
  await expect(world.api.agents.stopJob({ id: other, itemId })).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect.poll(server.isRunning).toBe(true);

  await use(call("job_stop", { job: name }));
  expect(await job()).toMatchObject({ status: "stopped" });
  await expect.poll(server.isRunning).toBe(false);
});

test("a command that the person sends to the background survives Stop, until they stop it", async () => {
  const world = await openWorld();
  const server = sleeper();
  world.model.push(shell(`echo up; ${server.command}`), { hold: new Promise(() => {}) });
  const id = await world.begin({ permission: "full" });
  await expect.poll(() => world.items(id, "tool")).toMatchObject([{ output: [{ text: "up\n" }] }]);
  const [{ id: itemId }] = await world.items(id, "tool");
  await expect.poll(server.isRunning).toBe(true);
  await world.api.agents.background({ id, itemId });
  await expect.poll(world.lastResult).toMatch(/^up\n.* is running\]\n.*sent it to the background/);
  await expect(world.api.agents.background({ id, itemId })).rejects.toMatchObject({ code: "NOT_FOUND" });

  await world.api.agents.stop({ id });
  const [job] = await world.items(id, "job");
  expect([job.status, server.isRunning()]).toEqual(["running", true]);
  await world.api.agents.stopJob({ id, itemId: job.id });
  expect(await world.items(id, "job")).toMatchObject([{ status: "stopped", output: "up\n" }]);
  await expect.poll(server.isRunning).toBe(false);
  await world.turn(id);
  expect(world.lastRequest().raw).toContain(`${job.name} was stopped by the person`);
});

test("quitting stops a job, and the model is told afterwards", async () => {
  const server = sleeper();
  const { world, job, name, use } = await withJob(server.command);
  await expect.poll(server.isRunning).toBe(true);
  await world.restart();
  expect([(await job()).status, server.isRunning()]).toEqual(["stopped", false]);
  expect(await use({ text: "Fine." })).toContain(`${name} was stopped`);
});

test("deleting a chat stops its jobs", async () => {
  const server = sleeper();
  const { world, id } = await withJob(server.command);
  await expect.poll(server.isRunning).toBe(true);
  await world.api.agents.delete({ id });
  await expect.poll(server.isRunning).toBe(false);
});

test("a chat names a job that failed until the model has heard, and none that ended well or was stopped", async () => {
  const { world, id, name, itemId, use } = await withJob(`${untilFile("go")}; exit 2`);
  await use(shell(untilFile("go"), { background: true }));
  await use(shell(sleeper().command, { background: true }));
  await world.api.agents.stopJob({ id, itemId: (await world.items(id, "job"))[2].id });
  world.scratch.write("workspace/go", "");
  await expect
    .poll(async () => (await world.items(id, "job")).map((job) => job.exitCode))
    .toEqual([2, 0, undefined]);
  const failed = async () => (await world.api.agents.get({ id })).agent.failedJobs;
  expect(await failed()).toEqual([{ itemId, name, command: `${untilFile("go")}; exit 2` }]);
  await use({ text: "Fine." });
  expect(await failed()).toBeUndefined();
});

test("a terminal is no job: it has no keys, the model neither hears of it nor reads it, and it ends with its chat", async () => {
  const world = await openWorld({ env: { SHELL: "/bin/bash", OPENAI_API_KEY: "dummy-key" } });
  const id = await world.chat({ permission: "full" });
  const { terminals } = world.api;
  const which = { id, terminalId: (await terminals.open({ id })).terminal.id };
  const server = sleeper();
  await terminals.write({
    ...which,
    data: `echo "own[$OPENAI_API_KEY$PATCHBAY_HOME]$(tty)"; ${server.command}\r`,
  });
  await expect.poll(server.isRunning).toBe(true);
  const device = async () => /own\[\](\/dev\/[\w/]+)/.exec((await terminals.read(which)).data)?.[1];
  await expect.poll(device).toBeDefined();
  await expect(terminals.resize({ ...which, cols: 0, rows: 1 })).rejects.toMatchObject({
    code: "BAD_REQUEST",
  });

  const guest = (await world.guest("ada")).api;
  await expect(guest.terminals.read(which)).rejects.toMatchObject({ code: "FORBIDDEN" });

  const path = await device();
  world.model.push(
    call("job_output", { job: which.terminalId }),
    call("read", { path }),
    call("write", { path, content: "a" }),
  );
  await world.turn(id);
  expect((await world.items(id, "tool")).map(({ status }) => status)).toEqual(["error", "error", "error"]);
  expect(world.lastRequest().raw).not.toContain("own[");

  await world.api.agents.delete({ id });
  await expect.poll(server.isRunning).toBe(false);
  await expect(terminals.read(which)).rejects.toMatchObject({ code: "NOT_FOUND" });
});
