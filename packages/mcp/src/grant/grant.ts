import {
  type CallContext,
  Refusal,
  type ServerOffer,
  type ToolResult,
  type TurnServers,
} from "@patchbay/engine";
import { isJsonObject } from "@patchbay/system";
import type { Timings } from "../options.ts";
import { abortable } from "../waiting.ts";
import { withOriginalArguments } from "./argument-names.ts";
import { type Decision, failingNotice, type Granted } from "./decide.ts";
import { expandPrompt } from "./prompts.ts";
import { createSend, type RequestContext, type Send } from "./request.ts";
import { callResourceTool, resourceTools } from "./resources.ts";
import { toToolResult } from "./result.ts";
import { likelyServer } from "./tool-name.ts";
import { Toolset } from "./toolset.ts";

export interface GrantOptions {
  agentId: string;
  timings: Timings;
  /** The notices given only once that this chat has had. */
  told: Set<string>;
}

/** One turn's servers, and the one dispatch through which every call to them goes. */
export class Grant implements TurnServers {
  readonly ids: string[];
  readonly #decision: Decision;
  readonly #options: GrantOptions;
  readonly #send: Send;
  readonly #toolset = new Toolset();
  readonly #holds: (() => void)[];
  readonly #introductions: Promise<unknown>;
  readonly #notices: Set<string>;
  #noticesGiven = 0;
  #released = false;

  constructor(decision: Decision, options: GrantOptions) {
    const { granted } = decision;
    this.ids = granted.map(({ id }) => id);
    this.#decision = decision;
    this.#options = options;
    this.#send = createSend(options.agentId, options.timings.call);
    this.#notices = new Set(decision.notices);
    this.#holds = granted.map(({ server }) => server.hold(options.agentId));
    this.#prepare();
    this.#introductions = Promise.all(granted.map(({ server }) => server.introduction));
  }

  async offer(signal: AbortSignal): Promise<ServerOffer> {
    // A Stop ends the wait, and the engine sees it on its own signal.
    await abortable(this.#introductions, signal).catch(() => {});
    if (!this.#released && !signal.aborted) this.#prepare();
    this.#gather();

    const { listings, withResources } = this.#toolset;
    const servers: ServerOffer["servers"] = [];
    for (const granted of this.#decision.granted) {
      const { id, server } = granted;
      const listing = listings.get(granted);
      const { state, reason } = server.status();
      if (listing) servers.push({ id, starting: false, instructions: listing.instructions?.toWellFormed() });
      else if (state === "starting") servers.push({ id, starting: true });

      if (listing || signal.aborted) continue;
      if (state === "starting")
        this.#notices.add(`The MCP server "${id}" is still starting. Its tools will follow.`);
      else if (state === "error") this.#notices.add(failingNotice(id, reason));
      else if (reason)
        this.#notices.add(`The MCP server "${id}" needs a sign-in, in Settings › Integrations.`);
    }
    return { servers, tools: [...this.#toolset.specs(), ...(withResources.size > 0 ? resourceTools : [])] };
  }

  async call(name: string, input: unknown, context: CallContext): Promise<ToolResult> {
    if (this.#released) throw new Refusal("The turn has ended, so its MCP servers cannot be called.");
    this.#gather();
    if (resourceTools.some((tool) => tool.name === name)) {
      const all = this.#decision.granted.filter((each) => this.#toolset.withResources.has(each));
      const find = (id: string) => all.find((each) => each.id === id) ?? this.#refuse(id, "has no resources");
      return callResourceTool(name, input, context, { all, find, send: this.#send });
    }

    const { granted, tool } = this.#toolset.routes.get(name) ?? this.#refuseTool(name);
    const given = input ?? {};
    if (!isJsonObject(given)) throw new Error("The arguments must be a JSON object.");
    const values = withOriginalArguments(given, tool.inputSchema);
    const latest = granted.server.listing?.tools.find((each) => each.name === tool.name) ?? tool;
    const readOnly = tool.readOnly && latest.readOnly;
    await context.authorize({
      kind: "mcp",
      server: granted.id,
      identity: granted.identity,
      tool: tool.name,
      readOnly,
      input: values,
    });
    return toToolResult(
      await this.#send(granted, context, (session, caller) => session.callTool(latest, values, caller)),
    );
  }

  /** Undefined unless the message starts with a prompt command. Throws a `PatchbayError` if it cannot be run. */
  expandPrompt(message: string, context: RequestContext): Promise<string | undefined> {
    return expandPrompt(message, context, this.#decision, this.#send);
  }

  /** What the person should be told, that is new since this was last asked. */
  notices(): string[] {
    const { told } = this.#options;
    const fresh = [...this.#notices].slice(this.#noticesGiven);
    this.#noticesGiven = this.#notices.size;
    const untold = [...this.#decision.once, ...this.#toolset.skipped].filter((notice) => !told.has(notice));
    for (const notice of untold) told.add(notice);
    return [...fresh, ...untold];
  }

  /** The turn has ended. */
  release(): void {
    this.#released = true;
    for (const letGo of this.#holds.splice(0)) letGo();
  }

  #prepare(): void {
    for (const { server } of this.#decision.granted) server.prepare(this.#options.agentId);
  }

  #gather(): void {
    for (const granted of this.#decision.granted) {
      const listing = granted.server.offered;
      if (listing) this.#toolset.add(granted, listing);
    }
  }

  #refuseTool(name: string): never {
    const id = likelyServer(name, [...this.ids, ...this.#decision.withheld.keys()]);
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
    if (this.#toolset.listings.has(granted)) return undefined;
    const { reason } = granted.server.status();
    return reason ? `is not working (${reason})` : "is still starting";
  }
}
