import { fork } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { socketLink } from "@patchbay/client";
import type { Scratch } from "@patchbay/testkit";
import type { Answers } from "./host-main.ts";

/** Longer than a host waits before it indexes. */
const QUIET_MS = 3500;

/** Starts a host on the scratch home. Disposing of it kills it. */
export async function startHost(scratch: Scratch) {
  const child = fork(join(import.meta.dirname, "host-main.ts"), {
    env: scratch.env,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const exit = once(child, "exit");
  const failure = exit.then(() => Promise.reject(new Error("The host has exited.")));
  const [{ url, token }] = await Promise.race([once(child, "message"), failure]);
  const { api } = await socketLink(url, token);

  async function ask<Asked extends keyof Answers>(
    asked: Asked,
  ): Promise<Awaited<ReturnType<Answers[Asked]>>> {
    const messages = on(child, "message", { close: ["exit"] });
    child.send(asked);
    for await (const [message] of messages) if (message.asked === asked) return message.answer;
    return await failure;
  }

  return {
    api,
    ask,

    /** Resolves once the work that the host does by itself is over. */
    async settle(): Promise<void> {
      await sleep(QUIET_MS);
      for (let quiet = 0; quiet < 2; ) {
        // A database that waits for the disk uses no CPU either.
        await api.agents.list({ limit: 1 });
        const before = await ask("cpuMs");
        await sleep(300);
        quiet = (await ask("cpuMs")) - before < 10 ? quiet + 1 : 0;
      }
    },

    async [Symbol.asyncDispose](): Promise<void> {
      child.kill("SIGKILL");
      await exit;
    },
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;

/** How long `work` takes, and what it costs the host. */
export async function timed<T>(host: Host, work: () => Promise<T>) {
  const before = await host.ask("cpuMs");
  const start = performance.now();
  const result = await work();
  const ms = performance.now() - start;
  return { result, ms, cpuMs: (await host.ask("cpuMs")) - before };
}
