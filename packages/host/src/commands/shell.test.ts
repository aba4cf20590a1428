import { readFileSync } from "node:fs";
import { outputLimits } from "@patchbay/engine";
import { expect, test } from "vitest";
import { answer, runCommand, shell, sleeper, untilFile } from "../testing/commands.ts";
import { openWorld } from "../testing/world.ts";

const full = { permission: "full" } as const;

test("a command runs in the workspace, with the turn's environment alone and no input", async () => {
  const world = await openWorld();
  const { workspace, userHome } = world.scratch;
  world.scratch.write("user/.bashrc", "export FROM_PROFILE=key");
  const command = 'pwd; echo "$HOME [$FROM_PROFILE$VITEST]" >&2; cat; echo end; exit 3';
  expect(await runCommand(world, command, full)).toMatchObject({
    text: `${workspace}\n${userHome} []\nend\n[exit 3]`,
    item: { status: "error", summary: "exit 3" },
  });
});

test.each([3000, 300_000])("%i lines give their tail, and a file with the whole", async (lines) => {
  const { text } = await runCommand(await openWorld(), `seq ${lines}`, full);
  expect(text.endsWith(`\n${lines}`)).toBe(true);
  expect(text.split("\n").length).toBeLessThan(outputLimits.lines);
  const whole = Array.from({ length: lines }, (_, n) => `${n + 1}\n`).join("");
  expect(readFileSync(/whole is in (.*)\]/.exec(text)[1], "utf8") === whole).toBe(true);
});

test("one endless line of bytes that are not text stays within the limits", async () => {
  const command = "head -c 500000 /dev/zero | LC_ALL=C tr '\\0' '\\377'; printf end";
  const { text } = await runCommand(await openWorld(), command, full);
  expect(text.endsWith("\uFFFDend")).toBe(true);
  expect(Buffer.byteLength(text)).toBeLessThan(outputLimits.bytes);
});

test("output shows while the command runs, without its colours", async () => {
  const world = await openWorld();
  world.model.push(shell(`printf '\\033[31mearly\\033[0m\\n'; ${untilFile("go")}; echo late`));
  const id = await world.begin(full);
  await expect
    .poll(() => world.items(id, "tool"))
    .toMatchObject([{ status: "running", output: [{ text: "early\n" }] }]);
  world.scratch.write("workspace/go", "");
  await world.until(id, "idle");
  expect(world.lastResult()).toBe("early\nlate");
});

test("a command that outruns its time is stopped", async () => {
  expect(await runCommand(await openWorld(), "sleep 600", full, { timeout_seconds: 0.05 })).toMatchObject({
    item: { summary: "timed out" },
    text: expect.stringContaining("raise timeout_seconds"),
  });
});

test("Stop ends the whole tree, and what the turn had left behind with &", async () => {
  const world = await openWorld();
  const sleepers = [sleeper(), sleeper()];
  world.model.push(shell(`${sleepers[0].command} &`), shell(`trap '' TERM; ${sleepers[1].command} & wait`));
  const id = await world.begin(full);
  await expect.poll(() => sleepers.map((each) => each.isRunning())).toEqual([true, true]);
  await world.api.agents.stop({ id });
  await expect.poll(() => sleepers.map((each) => each.isRunning())).toEqual([false, false]);
});

test("a workspace that has gone is named", async () => {
  const world = await openWorld();
  world.model.push(shell('rmdir "$PWD"'), shell("true"));
  await world.chat(full);
  expect(world.lastResult()).toContain(`could not start in ${world.scratch.workspace}`);
});

test.runIf(process.platform === "linux")(
  "where there is no sandbox, Settings says why, and at edits each command asks with the reason",
  async () => {
    const world = await openWorld({ env: { PATH: "/nowhere" } });
    const { noSandbox } = await world.api.settings.get();
    expect(noSandbox).toMatch(/bubblewrap/);
    world.model.push(shell("echo one"), shell("echo one"));
    const id = await world.begin({ permission: "edits" });
    for (const _ of [1, 2]) {
      const asked = await answer(world, id, "once");
      expect(asked).toMatchObject({
        question: expect.stringContaining(noSandbox),
        choices: ["once", "deny"],
      });
    }
    await world.until(id, "idle");
    expect(world.lastResult()).toBe("one");
  },
);
