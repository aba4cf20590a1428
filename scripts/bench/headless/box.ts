import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createScratch } from "@patchbay/testkit";
import { type EngineModel, type EngineRequest, startEngineModel } from "@patchbay/testkit/engines";
import { type MarkerEvent, readMarker } from "@patchbay/testkit/mcp";
import type { Step } from "@patchbay/testkit/model";
import { callApi } from "../api.ts";
import { endProcesses } from "./processes.ts";
import { cli, type Program, prompt } from "./programs.ts";
import { markerOf, type Server } from "./servers.ts";

const LIMIT_MS = 240_000;

type Beat = Step & { delayMs?: number };

interface Launched {
  child: ChildProcess;
  startedAt: number;
  /** Rejects, with the end of its output, when it exits. */
  exit: Promise<never>;
}

export interface Played {
  requests: EngineRequest[];
  /** The text of the first request, and the time until it came. */
  first: string;
  ms: number;
}

/** One program's scratch home and empty git project, which last from round to round, and a scripted model. */
export class Box {
  readonly scratch = createScratch();
  readonly program: Program;
  #env = { ...this.scratch.env, TMPDIR: join(this.scratch.root, "tmp") };
  #model: EngineModel | undefined;

  constructor(program: Program) {
    this.program = program;
    mkdirSync(this.#env.TMPDIR);
    execFileSync("git", ["init", "--quiet", "--initial-branch=main"], {
      cwd: this.scratch.workspace,
      env: this.#env,
    });
  }

  /** Ends all that is running, and begins afresh with these servers. */
  async reset(servers: Server[]): Promise<void> {
    await endProcesses();
    await this.#model?.close();
    this.#model = await startEngineModel();
    this.scratch.write("marker.jsonl", "");
    this.#env = { ...this.#env, ...this.program.setUp(this.scratch, this.#model.origin, servers) };
  }

  /** With no steps given, it says "ok" to each request. */
  get model(): EngineModel {
    if (!this.#model) throw new Error("The box has not been reset.");
    return this.#model;
  }

  marks(event: MarkerEvent["event"]): MarkerEvent[] {
    return readMarker(markerOf(this.scratch)).filter((mark) => mark.event === event);
  }

  /** The steps that have a stub's `echo` called so many times. */
  echoes(server: string, times = 1): Step[] {
    const tool = `mcp__${server}__echo`;
    const calls = Array.from({ length: times }, (_, at) => this.program.call(tool, { text: `call ${at}` }));
    return [...this.program.load(tool), ...calls];
  }

  /** Starts the program once for each chat, and returns once all have made the request that follows `steps`. */
  async run(steps: Beat[], chats = 1): Promise<Played & Launched> {
    const played = this.#script(steps, chats);
    const first = this.launch(this.program.command);
    const others = Array.from({ length: chats - 1 }, () => this.launch(this.program.command));
    return {
      ...first,
      ...(await Promise.race([played(first.startedAt), ...[first, ...others].map(({ exit }) => exit)])),
    };
  }

  /** Runs the program to its end. Every other run is killed, which leaves the next one to recover. */
  async endCleanly(): Promise<void> {
    await this.launch(this.program.command).exit.catch(() => {});
  }

  /** Has Patchbay list its servers once, which makes them known. */
  introduce(): void {
    const [node, script] = cli;
    execFileSync(node, [script, "mcp", "list", "--check"], {
      cwd: this.scratch.workspace,
      env: this.#env,
      stdio: "ignore",
    });
  }

  /** Resolves once Patchbay's host is running. */
  async serve(): Promise<void> {
    const { child, exit } = this.launch([...cli, "serve"]);
    // It prints its link once it is ready.
    await Promise.race([child.stdout && once(child.stdout, "data"), exit]);
  }

  /** Like `run`, for a new chat on the running host. Its turn stays open. */
  async chat(steps: Beat[], disabledServers: string[] = []): Promise<Played> {
    const played = this.#script(steps, 1);
    await callApi(this.scratch, "/agents?limit=1");
    const startedAt = performance.now();
    const start = { workspace: this.scratch.workspace, message: prompt, permission: "full", disabledServers };
    await callApi(this.scratch, "/agents", start);
    return played(startedAt);
  }

  /** No step is answered before every chat has asked for it, and the request after the last is never answered. */
  #script(steps: Beat[], chats: number): (startedAt: number) => Promise<Played> {
    const requests: EngineRequest[] = [];
    const over = Promise.withResolvers<void>();
    for (const step of [...steps, undefined]) {
      const gathered = step ? Promise.withResolvers<void>() : over;
      let waiting = chats;
      const answer = (request: EngineRequest): Step => {
        requests.push(request);
        if (--waiting === 0) gathered.resolve();
        const hold = step
          ? gathered.promise.then(() => (step.delayMs ? sleep(step.delayMs) : undefined))
          : new Promise(() => {});
        return { ...step, hold, usage: { input: 1, output: 1 } };
      };
      this.#model?.push(...Array.from({ length: chats }, () => answer));
    }
    return async (startedAt) => {
      const timer = setTimeout(
        () => over.reject(new Error(`Only ${requests.length} requests came.`)),
        LIMIT_MS,
      );
      await over.promise.finally(() => clearTimeout(timer));
      return {
        requests,
        first: requests[0]?.raw ?? "",
        ms: (requests[0]?.arrivedAt ?? Number.NaN) - startedAt,
      };
    };
  }

  launch([command, ...args]: Program["command"], input: "ignore" | "pipe" = "ignore"): Launched {
    const startedAt = performance.now();
    const options = { cwd: this.scratch.workspace, env: this.#env, detached: true };
    const child = spawn(command, args, { ...options, stdio: [input, "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream?.on("data", (chunk) => {
        output += chunk;
      });
    const exit = once(child, "exit").then(() =>
      Promise.reject(new Error(`${command} exited early: ${output.slice(-400)}`)),
    );
    return { child, startedAt, exit };
  }
}
