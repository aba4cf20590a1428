// One chat in a program that stays running between messages, each by the way that its makers offer to other programs.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { callApi } from "../api.ts";
import type { Box } from "./box.ts";
import { programs } from "./programs.ts";

/** Sends a message, and resolves when its turn has ended. */
export type Say = (message: string) => Promise<void>;

/** As much of either peer's lines as is needed. */
interface Line {
  id?: number;
  type?: string;
  method?: string;
  result?: { thread?: { id: string } };
}

function talkTo(box: Box, ...args: string[]) {
  const { child, exit } = box.launch([box.program.command[0], ...args], "pipe");
  const lines = createInterface({ input: child.stdout ?? process.stdin });
  const write = (line: object) => void child.stdin?.write(`${JSON.stringify(line)}\n`);
  function exchange(line: object, ends: (answer: Line) => boolean): Promise<Line> {
    const { promise, resolve } = Promise.withResolvers<Line>();
    lines.on("line", function listen(text) {
      const answer: Line = JSON.parse(text);
      if (!ends(answer)) return;
      lines.off("line", listen);
      resolve(answer);
    });
    write(line);
    return Promise.race([promise, exit]);
  }
  return { write, exchange };
}

function claude(box: Box): Say {
  const { exchange } = talkTo(
    box,
    "-p",
    "--verbose",
    "--input-format=stream-json",
    "--output-format=stream-json",
  );
  return async (content) =>
    void (await exchange(
      { type: "user", message: { role: "user", content } },
      ({ type }) => type === "result",
    ));
}

async function codex(box: Box): Promise<Say> {
  const { write, exchange } = talkTo(box, "app-server");
  const clientInfo = { name: "bench", version: "1" };
  await exchange({ id: 1, method: "initialize", params: { clientInfo } }, ({ id }) => id === 1);
  write({ method: "initialized" });
  const { result } = await exchange({ id: 2, method: "thread/start", params: {} }, ({ id }) => id === 2);
  let id = 2;
  return async (text) => {
    const params = { threadId: result?.thread?.id, input: [{ type: "text", text }] };
    await exchange({ id: ++id, method: "turn/start", params }, ({ method }) => method === "turn/completed");
  };
}

/** A new chat on the host, which has to be running. */
export function patchbayChat({ scratch }: Box): Say {
  type Answer = { agent: { id: string; status: string } };
  let id: string | undefined;
  return async (message) => {
    const start = { workspace: scratch.workspace, permission: "full", message };
    if (id) await callApi(scratch, `/agents/${id}/messages`, { message });
    else id = (await callApi<Answer>(scratch, "/agents", start)).agent.id;
    do await sleep(100);
    while ((await callApi<Answer>(scratch, `/agents/${id}`)).agent.status !== "idle");
  };
}

export async function keptRunning(box: Box): Promise<Say> {
  if (box.program === programs.claude) return claude(box);
  if (box.program === programs.codex) return codex(box);
  await box.serve();
  return patchbayChat(box);
}
