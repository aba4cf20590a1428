import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  type AppEvent,
  type AppPage,
  type AppRequest,
  type Approval,
  type ApprovalAnswer,
  english,
  type HostEvent,
  messageOf,
  PatchbayError,
  phrase,
  verbatim,
} from "@patchbay/contract";
import { type CallContext, Refusal } from "@patchbay/engine";
import { abortable, type JsonObject, type Log } from "@patchbay/system";
import { decide } from "../approvals/policy.ts";
import { Waiting } from "../approvals/waiting.ts";
import type { Chat } from "../chats/chats.ts";
import type { Events } from "../events.ts";
import { createElicit } from "../turns/elicit.ts";
import { type AccessOptions, openAccess } from "./access.ts";
import { type App, whyOff } from "./availability.ts";
import { domainsOf } from "./domains.ts";
import { Tally } from "./tally.ts";

export interface RunningAppOptions extends AccessOptions {
  events: Pick<Events<HostEvent>, "follow">;
  log: Log;
}

/** One request, from its arrival to its answer. */
interface Underway {
  request: AppRequest;
  tool: string;
  signal: AbortSignal;
  tell(event: AppEvent): void;
  /** It is allowed, so the next request may be judged. */
  admit(): void;
  reaches(arrives: boolean, mayWrite: boolean): Promise<void>;
}

/** An app that calls in a loop gets this much between its calls. */
const gapMs = 25;

/** One tool call's app, whichever windows show it. It needs no turn, and each request is judged as the chat then stands. */
export class RunningApp {
  readonly approvals = new Waiting<ApprovalAnswer>(() => {});
  readonly tally: Tally;
  readonly #options: RunningAppOptions;
  readonly #chat: Chat;
  readonly #app: App;
  /** Otherwise an app that polls would ask again at once. */
  readonly #denied = new Set<string>();
  /** Requests are judged one at a time, so one answer can serve all that wait. */
  #line: Promise<unknown> = Promise.resolve();

  constructor(options: RunningAppOptions, chat: Chat, itemId: string, app: App) {
    this.#options = options;
    this.#chat = chat;
    this.#app = app;
    this.tally = new Tally(chat, itemId, options.log);
  }

  /** The page belongs to a call that was allowed, so it is read unasked, unless a rule has since denied that tool. */
  async page(own: string[], signal: AbortSignal): Promise<AppPage> {
    const { conversation } = this.#chat;
    const app = this.#app;
    const off = await whyOff(this.#options, conversation, app);
    if (off) throw new PatchbayError("CONFLICT", off);
    this.#denied.clear();
    using access = await openAccess(this.#options, conversation, app, this.approvals);
    const standing = access.rules.current();
    if (decide(standing, { ...app, kind: "mcp", definition: "", readOnly: true }).verdict === "refuse")
      throw new PatchbayError("CONFLICT", phrase("A rule denies {tool}.", { tool: app.tool }));
    const context = { signal, elicit: this.#elicit() };
    const page = await access.grant.page(app.page, context, app).catch((error: unknown) => {
      throw new PatchbayError("CONFLICT", verbatim(access.mask.text(messageOf(error))));
    });
    if (!page) throw new PatchbayError("CONFLICT", phrase("{uri} is not an app's page.", { uri: app.page }));
    return { html: access.mask.text(page.html), ...domainsOf(page.csp, own, standing) };
  }

  /** Never rejects: `tell` gets the questions, and then the result or the failure. */
  async request(request: AppRequest, signal: AbortSignal, tell: Underway["tell"]): Promise<void> {
    const tool = "tool" in request ? request.tool : "read_mcp_resource";
    const count = { server: this.#app.server, tool, made: 0, refused: 0 };
    const [before, admitted] = [this.#line, Promise.withResolvers<void>()];
    this.#line = Promise.all([before, admitted.promise]).then(() => sleep(gapMs));
    let reached = false;
    const reaches = async (arrives: boolean, mayWrite: boolean) => {
      if (arrives === reached) return;
      reached = arrives;
      // Stored first, so that a host which dies in the call still knows of it.
      await this.tally.add({ ...count, made: arrives ? 1 : -1 }, mayWrite);
    };
    try {
      await abortable(before, signal);
      const result = await this.#send({ request, tool, signal, tell, admit: admitted.resolve, reaches });
      tell({ type: "result", result });
    } catch (error) {
      if (!reached) await this.tally.add({ ...count, [error instanceof Refusal ? "refused" : "notSent"]: 1 });
      const mask = await this.#options.knownSecrets().catch(() => undefined);
      tell({ type: "failure", message: mask?.text(messageOf(error)) ?? "The call failed." });
    } finally {
      admitted.resolve();
    }
  }

  async #send({ request, tool, tell, admit, reaches, ...given }: Underway): Promise<JsonObject> {
    const app = this.#app;
    using switches = await this.#heedSwitches();
    const signal = AbortSignal.any([given.signal, switches.signal]);
    using access = await openAccess(this.#options, this.#chat.conversation, app, this.approvals);
    const id = randomUUID();
    const input = "tool" in request ? (request.input ?? {}) : { server: app.server, uri: request.uri };
    const hooks = await access.hooksFor(id, tool, input, signal);

    let mayWrite = false;
    const authorize: CallContext["authorize"] = async (wanted) => {
      let asked = false;
      const show = async (approval: Approval) => {
        if (this.#denied.has(tool)) throw new Refusal("The person denied this call.");
        asked = true;
        tell({ type: "question", approval: access.mask.value(approval) });
      };
      try {
        await access.authorize(wanted, show, signal, (approval) => hooks.answer(wanted, approval));
      } catch (error) {
        if (asked && !signal.aborted) this.#denied.add(tool);
        throw error;
      } finally {
        if (asked) tell({ type: "answered" });
      }
      await switches.check();
      if (wanted.kind !== "mcp") return;
      mayWrite = !wanted.readOnly;
      admit();
    };
    const context: CallContext = {
      id,
      signal,
      authorize,
      reaches: (_server, arrives) => reaches(arrives, mayWrite),
      elicit: this.#elicit(),
      progress() {},
      output() {},
    };

    await hooks.before(context);
    if ("uri" in request) return access.mask.value(await access.grant.read(request.uri, context, app));
    const result = access.mask.value(
      await access.grant.call(tool, context.updatedInput ?? input, context, app),
    );
    await hooks.after(result.isError ? "error" : "done", result);
    return result.raw ?? {};
  }

  /** Throws if the app is off. Its signal aborts once it is, or once the chat's choices for its server change. */
  async #heedSwitches() {
    const { conversation } = this.#chat;
    const choice = () =>
      conversation.row.selection.serverChoices.find(({ server }) => server === this.#app.server);
    const [chosen, changed] = [choice(), new AbortController()];
    const check = async () => {
      const off = await whyOff(this.#options, conversation, this.#app);
      if (off) throw new Refusal(english(off));
      if (!isDeepStrictEqual(choice(), chosen))
        throw new Refusal("The chat's switches changed during this call.");
    };
    const follow = async () => {
      for await (const event of this.#options.events.follow([], changed.signal)) {
        const about = event.type === "agent" ? event.agent.id : event.type === "agent-deleted" && event.id;
        if (event.type === "configuration" || about === conversation.id) await check();
      }
    };
    const stop = (reason?: unknown) => changed.abort(reason);
    follow().catch(stop);
    await check().catch(stop);
    changed.signal.throwIfAborted();
    return { signal: changed.signal, check, [Symbol.dispose]: stop };
  }

  /** An older server does not say which call its question is for, so in a turn it may well be for the model's. */
  #elicit(): CallContext["elicit"] {
    return async (server, request, own) => {
      const { turn } = this.#chat.scheduler;
      if (!turn) return { action: "cancel" };
      const elicit = createElicit(
        this.#chat.conversation.transcript,
        turn.elicitations,
        turn.message.terms?.unattended,
      );
      return turn.waitFor(elicit(server, request, AbortSignal.any([turn.signal, own])));
    };
  }
}
