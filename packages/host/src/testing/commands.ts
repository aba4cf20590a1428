import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import type { AgentStart, ApprovalDecision } from "@patchbay/contract";
import { expect } from "vitest";
import { call, type openWorld } from "./world.ts";

type World = Awaited<ReturnType<typeof openWorld>>;

export const shell = (command: string, rest = {}) => call("shell", { command, ...rest });

/** Runs one command in a new chat, and returns its item and what the model read. */
export async function runCommand(world: World, command: string, start: Partial<AgentStart>, rest = {}) {
  world.model.push(shell(command, rest));
  const id = await world.begin(start);
  await expect.poll(async () => (await world.api.agents.get({ id })).agent.status).not.toBe("running");
  const [item] = await world.items(id, "tool");
  expect(item?.approval).toBeUndefined();
  return { id, item, text: world.lastResult() };
}

/** Answers the chat's next question, and returns it. */
export async function answer(world: World, id: string, decision: ApprovalDecision) {
  const approval = (await world.approval(id))?.approval;
  await world.api.agents.approve({ id, approvalId: approval?.id ?? "", decision });
  await expect
    .poll(async () => (await world.items(id, "tool")).some((item) => item.approval?.id === approval?.id))
    .toBe(false);
  return approval;
}

/** A command that never ends, and that can be found from outside a sandbox, where its process id differs. */
export function sleeper() {
  const command = `sleep 600.${randomInt(1e9)}`;
  return { command, isRunning: () => spawnSync("pgrep", ["-xf", command]).status === 0 };
}

/** Goes on once the test has written this file in the workspace. */
export const untilFile = (name: string) => `until [ -e ${name} ]; do sleep 0.05; done`;
