import { readFileSync } from "node:fs";
import { outputLimits } from "@patchbay/engine";
import { isRunning } from "@patchbay/testkit";
import { expect, test } from "vitest";
import { openChat } from "../test-chat.ts";

test("a command runs in the workspace, with the turn's environment alone and no input", async () => {
  const chat = await openChat();
  chat.scratch.write("user/.bashrc", "export FROM_PROFILE=key");
  const command = 'pwd; echo "$HOME [$FROM_PROFILE$VITEST]" >&2; cat; echo end; exit 3';
  expect(await chat.call("shell", { command })).toMatchObject({
    text: `${chat.scratch.workspace}\n${chat.scratch.userHome} []\nend\n[exit 3]`,
    summary: "exit 3",
    isError: true,
  });
  expect(chat.accesses).toEqual([{ kind: "shell", command }]);
});

test.each([3000, 300_000])("%i lines give their tail, and a file with the whole", async (lines) => {
  const chat = await openChat();
  const { text } = await chat.call("shell", { command: `seq ${lines}` });
  expect(text.endsWith(`\n${lines}`)).toBe(true);
  expect(text.split("\n").length).toBeLessThan(outputLimits.lines);
  const whole = Array.from({ length: lines }, (_, n) => `${n + 1}\n`).join("");
  expect(readFileSync(/whole is in (.*)\]/.exec(text)[1], "utf8") === whole).toBe(true);
});

test("one endless line of bytes that are not text stays within the limits", async () => {
  const chat = await openChat();
  const { text } = await chat.call("shell", {
    command: "head -c 500000 /dev/zero | LC_ALL=C tr '\\0' '\\377'; printf end",
  });
  expect(text.endsWith("\uFFFDend")).toBe(true);
  expect(Buffer.byteLength(text)).toBeLessThan(outputLimits.bytes);
});

test("a command that outruns its time is stopped", async () => {
  const chat = await openChat();
  expect(await chat.call("shell", { command: "sleep 600", timeout_seconds: 0.05 })).toMatchObject({
    summary: "timed out",
    text: expect.stringContaining("raise timeout_seconds"),
  });
});

test("a process left in the background does not hold the call, and lives on", async () => {
  const chat = await openChat();
  const { text } = await chat.call("shell", { command: "sleep 600 & echo $!" });
  expect(isRunning(Number(text))).toBe(true);
});

test("Stop ends the whole tree, and what the turn had left in the background", async () => {
  const chat = await openChat();
  const pids = () => chat.scratch.read("workspace/pids").split("\n").filter(Boolean).map(Number);
  chat.scratch.write("workspace/pids", "");
  const commands = ["sleep 600 & echo $! >> pids", "trap '' TERM; sleep 600 & echo $! >> pids; wait"];
  chat.model.push({ calls: commands.map((command) => ({ name: "shell", input: { command } })) });
  const turn = chat.send("go");
  await expect.poll(pids).toHaveLength(2);
  chat.stop();
  expect(await turn).toEqual({ outcome: "stopped" });
  await expect.poll(() => pids().filter(isRunning)).toEqual([]);
});

test("a workspace that has gone is named", async () => {
  const chat = await openChat();
  const workspace = `${chat.scratch.workspace}/gone`;
  expect((await chat.call("shell", { command: "true" }, { workspace })).text).toContain(
    `could not start in ${workspace}`,
  );
});
