import { createInterface } from "node:readline";
import { Readable, Writable } from "node:stream";
import { setImmediate as drained, setTimeout as sleep } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk/unstable";
import { joined, phrase } from "@patchbay/contract";
import type { AdapterLaunch } from "@patchbay/engine";
import { hasCode, type OwnedProcess, type Processes } from "@patchbay/system";
import { lastWords } from "../capture.ts";
import { AdapterLost, tellsOfLimit } from "../failures.ts";
import { SetupFailure } from "../setup-failure.ts";
import type { Timings } from "../timings.ts";

export interface Listener {
  update(notification: acp.SessionNotification): void;
  permit(request: acp.RequestPermissionRequest): Promise<boolean>;
}

export interface ConnectionOptions {
  title: string;
  launch: Pick<AdapterLaunch, "command" | "env">;
  cwd: string;
  /** It is not waited for when it is closed. */
  lingers?: boolean;
  failureInLog?(line: string): string | undefined;
  processes: Processes;
  timings: Timings;
  listener: Listener;
}

/** One adapter process, and the requests to it. None of them outlasts the process. */
export class Connection {
  readonly #options: ConnectionOptions;
  readonly #process: OwnedProcess;
  readonly #agent: acp.ClientContext;
  readonly #end = Promise.withResolvers<Error>();
  readonly #exited: Promise<unknown>;
  readonly #broken: AbortSignal;
  #ended = false;
  /** Heartbeats since the adapter last answered a ping, and since it last had news, which may have been of a `limit`. */
  #beats: { deaf: number; silent: number; limit?: string } = { deaf: 0, silent: 0 };

  constructor(options: ConnectionOptions) {
    const { title, launch, cwd, processes, listener } = options;
    const [command = "", ...args] = launch.command;
    this.#options = options;
    this.#process = processes.spawn(command, args, { cwd, env: launch.env });
    const { child } = this.#process;

    let log = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      log = (log + text).slice(-8000);
    });
    if (options.failureInLog)
      createInterface({ input: child.stderr }).on("line", (line) => {
        const said = options.failureInLog?.(line);
        if (said) this.#beats = { deaf: 0, silent: 0, limit: tellsOfLimit(said) ? said : undefined };
      });
    this.#exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    child.on("error", (error) => {
      const why = hasCode(error, "ENOENT")
        ? phrase('there is no command "{command}"', { command })
        : error.message;
      this.#lose(new SetupFailure(phrase("{title} could not be started: {why}.", { title, why })));
    });
    child.on("exit", async (code, signal) => {
      // Its last output can still be in the pipes. They may never close, since its children hold them too.
      await sleep(50);
      const said = code ? lastWords(log, launch.env) : "";
      const how = signal ?? phrase("exit code {code}", { code: String(code) });
      this.#lose(
        new AdapterLost(
          joined(
            [phrase("{title} stopped unexpectedly ({how}). Send a message to resume.", { title, how }), said],
            "\n",
          ),
        ),
      );
    });

    const connection = acp
      .client({ name: "patchbay" })
      .onNotification("session/update", ({ params }) => {
        this.#beats = { deaf: 0, silent: 0 };
        listener.update(params);
      })
      .onRequest("session/request_permission", async ({ params }) => {
        await drained();
        // Never "always": the engine would write that into the person's or the repository's settings.
        const kind = (await listener.permit(params)) ? "allow_once" : "reject_once";
        const option = params.options.find((each) => each.kind === kind);
        return {
          outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" },
        };
      })
      .connect(
        acp.ndJsonStream(
          Writable.toWeb(child.stdin),
          Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
        ),
      );
    this.#agent = connection.agent;
    // Usually the process is ending, and its exit tells more.
    void connection.closed.then(async () => {
      await sleep(1000, undefined, { ref: false });
      // After a pause of this process, timers run before an exit is heard of.
      await drained();
      if (child.exitCode === null && child.signalCode === null) this.#giveUp();
    });
    this.#broken = connection.signal;
  }

  get alive(): boolean {
    return !this.#ended && !this.#broken.aborted;
  }

  request<Method extends acp.AgentRequestMethod>(
    method: Method,
    params: acp.AgentRequestParamsByMethod[Method],
  ) {
    return this.#inTime(this.#agent.request(method, params));
  }

  /** The protocol has dropped this method, and agents have kept it. */
  async setModel(sessionId: string, modelId: string): Promise<void> {
    await this.#inTime(this.#agent.request("session/set_model", { sessionId, modelId }));
  }

  /** A prompt has no time limit, only signs of life. `busy` is true while a call may rightly keep it silent. */
  async prompt(
    params: acp.PromptRequest,
    signal: AbortSignal,
    busy: () => boolean,
  ): Promise<acp.PromptResponse> {
    const { heartbeat, deafBeats, silentBeats, limitBeats, stop } = this.#options.timings;
    this.#beats = { deaf: 0, silent: 0 };
    // Beats are counted and not timed, so that a laptop's sleep is no hang.
    const pulse = setInterval(() => {
      if (busy()) this.#beats.silent = 0;
      if (++this.#beats.deaf > deafBeats || ++this.#beats.silent > silentBeats) return this.#giveUp();
      const { limit, silent } = this.#beats;
      if (limit && silent > limitBeats) return this.#lose(new acp.RequestError(429, limit));
      // ACP has no ping, but "no such method" is an answer too.
      const heard = () => void Object.assign(this.#beats, { deaf: 0 });
      this.#agent.request("_patchbay/ping", {}).then(heard, heard);
    }, heartbeat);

    let deadline: NodeJS.Timeout | undefined;
    const cancel = () => {
      this.cancel(params.sessionId);
      deadline = setTimeout(() => this.#giveUp(), stop);
    };
    signal.addEventListener("abort", cancel);
    try {
      signal.throwIfAborted();
      return await this.#whileAlive(this.#agent.request("session/prompt", params));
    } finally {
      clearInterval(pulse);
      clearTimeout(deadline);
      signal.removeEventListener("abort", cancel);
      await drained();
    }
  }

  cancel(sessionId: string): void {
    this.#agent.notify("session/cancel", { sessionId }).catch(() => {});
  }

  /** Lets the engine finish writing its history, then ends whatever is left. */
  async close(): Promise<void> {
    this.#ended = true;
    this.#end.resolve(new AdapterLost(phrase("{title} was stopped.", { title: this.#options.title })));
    this.#process.child.stdin.end();
    if (!this.#options.lingers)
      await Promise.race([this.#exited, sleep(this.#options.timings.stop, undefined, { ref: false })]);
    await this.#process.kill();
  }

  #inTime<T>(answer: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.#giveUp(), this.#options.timings.request);
    return this.#whileAlive(answer).finally(() => clearTimeout(timer));
  }

  #whileAlive<T>(answer: Promise<T>): Promise<T> {
    const lost = this.#end.promise.then((error) => Promise.reject(error));
    return Promise.race([
      answer.catch((error) => (this.#broken.aborted ? lost : Promise.reject(error))),
      lost,
    ]);
  }

  #giveUp(): void {
    this.#lose(
      new AdapterLost(
        phrase("{title} stopped answering and was shut down. Send a message to resume.", {
          title: this.#options.title,
        }),
      ),
    );
  }

  #lose(error: Error): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#end.resolve(error);
    void this.#process.kill();
  }
}
