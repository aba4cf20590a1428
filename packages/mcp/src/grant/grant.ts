import {
  defaultSignInName,
  english,
  type Phrase,
  phrase,
  type Receipt,
  type ToolList,
  type ToolOrigin,
} from "@patchbay/contract";
import {
  type CallContext,
  Refusal,
  type ServerOffer,
  type ToolResult,
  type ToolSpec,
  type TurnServers,
  type WholeOffer,
} from "@patchbay/engine";
import { abortable, isJsonObject } from "@patchbay/system";
import type { Timings } from "../options.ts";
import { type AppCaller, appRoute, readForApp, readPage } from "./apps.ts";
import { callTool, refuseIfHeldBack } from "./call-tool.ts";
import { CutOffs } from "./cut-offs.ts";
import { type Decision, failingNotice, type Granted } from "./decide.ts";
import { expandPrompt } from "./prompts.ts";
import { createSend, type RequestContext, type Send } from "./request.ts";
import { callResourceTool, isResourceTool, resourceTools } from "./resources.ts";
import { likelyServer, likelyTool } from "./tool-name.ts";
import { Toolset } from "./toolset.ts";

export interface GrantOptions {
  agentId: string;
  folder: string;
  timings: Timings;
  /** The notices given only once that this chat has had. */
  told: Set<string>;
  whole?: () => WholeOffer;
}

type Shows = (tool: ToolOrigin, changes?: ToolSpec["changes"]) => boolean;

/** One turn's servers, and the one dispatch through which every call to them goes. */
export class Grant implements TurnServers {
  /** As decided when the turn began. */
  readonly ids: string[];
  readonly origins: Pick<Granted, "id" | "source">[];
  readonly #decision: Decision;
  readonly #options: GrantOptions;
  readonly #send: Send;
  readonly #cutOffs = new CutOffs();
  readonly #toolset = new Toolset();
  readonly #holds: (() => void)[];
  readonly #introductions: Promise<unknown>;
  readonly #notices: Phrase[];
  readonly #noticesGiven = new Set<string>();
  /** By name: whether any offer has had it. */
  readonly #wasShown = new Map<string, boolean>();
  #released = false;

  constructor(decision: Decision, options: GrantOptions) {
    const { granted } = decision;
    this.ids = granted.map(({ id }) => id);
    this.origins = granted;
    this.#decision = decision;
    this.#options = options;
    this.#send = this.#cutOffs.guardRequests(createSend(options, options.timings.call));
    this.#notices = [...decision.notices];
    this.#holds = granted.map(({ server }) => server.hold(options.agentId));
    this.#prepare();
    this.#introductions = Promise.all(granted.map(({ server }) => server.introduction));
  }

  /** Waits for the servers that the person named to start or fail, unless the turn is stopped or they are cut off. */
  async waitFor(ids: string[], signal: AbortSignal, tell: (notice: Phrase) => Promise<void>): Promise<void> {
    const named = this.#usable().filter(({ id }) => ids.includes(id));
    const waits = named.map(async ({ id, server }) => {
      const over = AbortSignal.any([signal, this.#cutOffs.signalOf(id)]);
      await abortable(server.introduction, over);
      if (server.status().state !== "starting") return;
      await tell(phrase('Waiting for the MCP server "{id}" to start.', { id }));
      await abortable(server.started(), over);
    });
    await Promise.allSettled(waits);
  }

  /** `shows` leaves out tools whose every call would be refused. */
  async offer(signal: AbortSignal, shows: Shows = () => true): Promise<ServerOffer> {
    // A Stop ends the wait, and the engine sees it on its own signal.
    await abortable(this.#introductions, signal).catch(() => {});
    if (!this.#released && !signal.aborted) this.#prepare();
    this.#gather();

    const { listings } = this.#toolset;
    const servers: ServerOffer["servers"] = [];
    for (const granted of this.#usable()) {
      if (this.#toolset.isSilenced(granted)) continue;
      const { id, server } = granted;
      const listing = listings.get(granted);
      const { state, reason } = server.status();
      if (listing) servers.push({ id, starting: false, instructions: listing.instructions?.toWellFormed() });
      else if (state === "starting") servers.push({ id, starting: true });

      if (listing || signal.aborted) continue;
      if (state === "starting")
        this.#notices.push(phrase('The MCP server "{id}" is still starting. Its tools will follow.', { id }));
      else if (state === "error" && reason) this.#notices.push(failingNotice(id, reason));
      else if (reason)
        this.#notices.push(
          phrase('The MCP server "{id}" needs a sign-in, in Settings › Integrations.', { id }),
        );
    }
    const tools = this.#toolset.specs().filter(({ name, origin, changes }) => {
      if (!origin || this.#cutOffs.has(origin.server)) return false;
      const shown = shows(origin, changes);
      this.#wasShown.set(name, shown || Boolean(this.#wasShown.get(name)));
      return shown;
    });
    const forResources = resourceTools.filter(({ name }) =>
      this.#withResources().some(({ id }) => shows({ server: id, tool: name })),
    );
    const whole = this.#options.whole?.();
    const wouldShow = ({ origin, changes }: ToolSpec) => !origin || shows(origin, changes);
    return {
      servers,
      tools: [...tools, ...forResources],
      whole: whole && { ...whole, tools: whole.tools.filter(wouldShow) },
    };
  }

  /** An `app` names a tool as its server does, and reaches no other server. */
  async call(name: string, input: unknown, given: CallContext, app?: AppCaller): Promise<ToolResult> {
    if (this.#released) throw new Refusal("The turn has ended, so its MCP servers cannot be called.");
    this.#gather();
    const context = this.#cutOffs.guardQuestions(given);
    if (app)
      return callTool(appRoute(await this.#serverOf(app, context), name), input, context, this.#send, "app");
    if (isResourceTool(name)) {
      const all = this.#withResources();
      const find = (id: string) => all.find((each) => each.id === id) ?? this.#refuse(id, "has no resources");
      return callResourceTool(name, input, context, { all, find, send: this.#send });
    }
    return callTool(this.#toolset.routes.get(name) ?? this.#refuseTool(name), input, context, this.#send);
  }

  /** One of an app's own server's resources. */
  async read(uri: string, context: CallContext, app: AppCaller) {
    return readForApp(await this.#serverOf(app, context), uri, context, this.#send);
  }

  async page(uri: string, context: RequestContext, app: AppCaller) {
    return readPage(await this.#serverOf(app, context), uri, context, this.#send);
  }

  /** Whether a call of this name is meant for a server, even one that does not exist. */
  isForServer(name: string): boolean {
    return name.startsWith("mcp__") || isResourceTool(name);
  }

  /** Whose tool a call is meant for, even one that will be refused. */
  originOf(name: string, input: unknown): ToolOrigin | undefined {
    if (isResourceTool(name)) {
      const server = this.#known().find((id) => isJsonObject(input) && input.server === id);
      return server === undefined ? undefined : { server, tool: name };
    }
    const route = this.#toolset.routes.get(name) ?? this.#toolset.withheld.get(name);
    if (route) return route.spec.origin;
    const server = likelyServer(name, this.#known());
    return server === undefined ? undefined : { server, tool: likelyTool(name, server) };
  }

  isCutOff(id: string): boolean {
    return this.#cutOffs.has(id);
  }

  /** Cancels the calls to a server, and refuses more. */
  cutOff(id: string): void {
    this.#cutOffs.add(id);
  }

  /** The ids that have not been cut off. */
  get callable(): string[] {
    return this.#usable().map(({ id }) => id);
  }

  /** What the turn has been offered so far. */
  offered(): { servers: Receipt["servers"]; toolList: ToolList } {
    const { listings, routes, withheld } = this.#toolset;
    const offered = routes.values().filter(({ spec }) => this.#wasShown.get(spec.name) !== false);
    const shown = Map.groupBy(offered, ({ granted }) => granted);
    const held = Map.groupBy(withheld.values(), ({ granted }) => granted);
    const listed = this.#decision.granted.filter((granted) => listings.has(granted));
    const names = (granted: Granted) => (shown.get(granted) ?? []).map(({ tool }) => tool.name).sort();
    return {
      servers: listed.map((granted) => {
        const { id, chosen, server } = granted;
        return {
          id,
          tools: shown.get(granted)?.length ?? 0,
          withheld: held.get(granted)?.length,
          readOnly: chosen.readOnly ? chosen.readOnlyBy : undefined,
          signIn: chosen.signInName ?? (server.credential && defaultSignInName),
          cutOff: this.#cutOffs.has(id) || undefined,
        };
      }),
      toolList: { servers: listed.map((granted) => ({ id: granted.id, tools: names(granted) })) },
    };
  }

  /** Undefined unless the message starts with a prompt command. Throws a `PatchbayError` if it cannot be run. */
  expandPrompt(message: string, context: RequestContext): Promise<string | undefined> {
    return expandPrompt(message, context, this.#decision, this.#send);
  }

  /** What the person should be told, that is new since this was last asked. */
  notices(): Phrase[] {
    const once = [...this.#decision.once, ...this.#toolset.skipped.values()];
    return [...untold(this.#notices, this.#noticesGiven), ...untold(once, this.#options.told)];
  }

  /** The turn has ended. */
  release(): void {
    this.#released = true;
    for (const letGo of this.#holds.splice(0)) letGo();
  }

  #known(): string[] {
    return [...this.ids, ...this.#decision.withheld.keys()];
  }

  #usable(): Granted[] {
    return this.#decision.granted.filter(({ id }) => !this.#cutOffs.has(id));
  }

  async #serverOf({ server, identity }: AppCaller, { signal }: RequestContext): Promise<Granted> {
    await this.waitFor([server], signal, async () => {});
    this.#gather();
    const granted = this.#usable().find((each) => each.id === server && each.identity === identity);
    return granted && this.#toolset.listings.has(granted)
      ? granted
      : this.#refuse(server, "is not this app's");
  }

  #withResources(): Granted[] {
    return this.#usable().filter(
      (each) => this.#toolset.withResources.has(each) && !this.#toolset.isSilenced(each),
    );
  }

  #prepare(): void {
    for (const { server } of this.#usable()) server.prepare(this.#options);
  }

  #gather(): void {
    for (const granted of this.#usable()) {
      const listing = granted.server.offered;
      if (listing) this.#toolset.add(granted, listing);
    }
  }

  #refuseTool(name: string): never {
    const withheld = this.#toolset.withheld.get(name);
    if (withheld) refuseIfHeldBack(withheld);
    const id = likelyServer(name, this.#known());
    if (id === undefined) throw new Refusal(`There is no tool named ${name} in this turn.`);
    return this.#refuse(id, `offers no tool named ${name}`);
  }

  /** `otherwise` is the reason if the server itself is granted and working. */
  #refuse(id: string, otherwise: string): never {
    const granted = this.#decision.granted.find((each) => each.id === id);
    const why = granted
      ? (this.#whyUnusable(granted) ?? otherwise)
      : (this.#decision.withheld.get(id) ?? "is not available in this turn");
    throw new Refusal(`The call was not made: the MCP server "${id}" ${why}.`);
  }

  #whyUnusable(granted: Granted): string | undefined {
    if (this.#cutOffs.has(granted.id)) return "has been cut off by the person";
    if (this.#toolset.isSilenced(granted)) return "has all of its tools switched off for this chat";
    if (this.#toolset.listings.has(granted)) return undefined;
    const { reason } = granted.server.status();
    return reason ? `is not working (${english(reason)})` : "is still starting";
  }
}

/** Those that `told` lacks, which it then has. */
function untold(notices: Phrase[], told: Set<string>): Phrase[] {
  return notices.filter((notice) => !told.has(english(notice)) && told.add(english(notice)));
}
