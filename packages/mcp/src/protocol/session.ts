import {
  type CallToolResult,
  type Client,
  type GetPromptResult,
  ProtocolError,
  type ReadResourceResult,
  type RequestOptions,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  StreamableHTTPClientTransport,
  UrlElicitationRequiredError,
} from "@modelcontextprotocol/client";
import { english, type Phrase, PhraseError, phrase, verbatim, worded } from "@patchbay/contract";
import type { JsonObject } from "@patchbay/system";
import { atMost } from "@patchbay/system";
import { explain, NotSent, Rejected, SessionLost, whyUnreachable } from "../failure.ts";
import { type Caller, Calls } from "./calls.ts";
import { errorIn, withData } from "./envelope.ts";
import { type Dialect, isPage, type ListedTool, type Listing } from "./listing.ts";
import { type Link, type OpenOptions, open } from "./open.ts";
import { Roots } from "./roots.ts";
import { StdioTransport } from "./stdio-transport.ts";
import { streamEnded } from "./tolerant-transport.ts";

export interface SessionEvents {
  /** The server says that its tools, prompts or resources have changed. */
  onChanged(): void;
  /** The connection has ended, or can no longer be relied on. `crash` is set if a process died. */
  onLost(crash?: Phrase): void;
}

/**
 * One live connection, in Patchbay's terms and with Patchbay's errors. This folder and the OAuth code are the
 * only importers of the SDK, and are loaded on first contact, so that a turn from the cache does not pay for it.
 */
export class Session {
  readonly dialect: Dialect;
  readonly roots: Roots;
  readonly #link: Link;
  readonly #client: Client;
  readonly #calls: Calls;
  readonly #options: OpenOptions;

  static async open(options: OpenOptions, events: SessionEvents): Promise<Session> {
    const calls = new Calls();
    const roots = new Roots(options.folder);
    const link = await open(options, (client, offersRoots) => {
      if (offersRoots) client.setRequestHandler("roots/list", () => roots.list(calls.askingFolders));
      client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) =>
        calls.ask(params, mcpReq.signal),
      );
      client.setNotificationHandler("notifications/message", ({ params: { level, data } }) =>
        options.log(`${level}: ${typeof data === "string" ? data : JSON.stringify(data)}`),
      );
    }).catch((error: unknown) => {
      throw translate(error);
    });
    return new Session(link, calls, roots, options, events);
  }

  private constructor(link: Link, calls: Calls, roots: Roots, options: OpenOptions, events: SessionEvents) {
    const { client, inner } = link;
    this.dialect = link.dialect;
    this.roots = roots;
    this.#link = link;
    this.#client = client;
    this.#calls = calls;
    this.#options = options;

    for (const kind of ["tools", "prompts", "resources"] as const)
      client.setNotificationHandler(`notifications/${kind}/list_changed`, () => events.onChanged());
    client.onclose = () => events.onLost(this.#ending?.clean ? undefined : this.#ending?.reason);
    client.onerror = (error) => {
      options.log(english(explain(translate(error))));
      // The SSE transport would reconnect by itself, to a session that was never initialized.
      if (error instanceof SseError) void client.close();
    };
    // Without its subscription, changes to the lists would go unheard.
    if (!(inner instanceof StdioTransport))
      void client.autoOpenedSubscription?.closed.then(() => events.onLost());
  }

  async listTools(): Promise<Pick<Listing, "tools" | "instructions" | "protocolVersion">> {
    const client = this.#client;
    const { tools } = await this.#guard(client.listTools(undefined, this.#listOptions));
    const accepted = new Set(tools.map(({ name }) => name));
    return {
      tools: [...this.#link.transport.tools.values()].map((tool) =>
        accepted.has(tool.name)
          ? tool
          : { ...tool, ...worded("skipped", phrase("its schema has an invalid x-mcp-header")) },
      ),
      instructions: client.getInstructions(),
      protocolVersion: client.getNegotiatedProtocolVersion(),
    };
  }

  /** A list that fails counts as empty: many servers claim more than they implement. */
  async listExtras(): Promise<Pick<Listing, "prompts" | "resources">> {
    const client = this.#client;
    const [prompts, page] = await Promise.all([
      client.listPrompts(undefined, this.#listOptions).then(
        (result) => result.prompts,
        (error) => this.#noneBecause("prompts", error),
      ),
      client.getServerCapabilities()?.resources &&
        this.#resourcePage(undefined, this.#listOptions).catch(
          (error) => void this.#noneBecause("resources", error),
        ),
    ]);
    return {
      prompts: [...new Map(prompts.map((prompt) => [prompt.name, prompt])).values()].map((prompt) => ({
        name: prompt.name,
        description: prompt.description,
        arguments: (prompt.arguments ?? []).map(({ name, description, required = false }) => ({
          name,
          description,
          required,
        })),
      })),
      resources: page?.resources.slice(0, 200) ?? [],
    };
  }

  callTool({ name, inputSchema }: ListedTool, input: JsonObject, caller: Caller): Promise<CallToolResult> {
    // With the definition in hand the SDK sets the tool's headers from it, and never sends a call twice.
    const toolDefinition = { name, inputSchema: { ...inputSchema, type: "object" as const } };
    return this.#run(caller, (options) =>
      this.#client
        .callTool({ name, arguments: input }, { ...options, toolDefinition })
        .catch(async (error) => {
          if (!(error instanceof UrlElicitationRequiredError)) throw error;
          for (const link of error.elicitations)
            if ((await this.#calls.ask(link, caller.signal)).action !== "accept")
              throw new Rejected(verbatim(`${error.message} (the person did not open the server's link)`));
          throw new Rejected(
            verbatim(`${error.message} (the person opened the server's link; call again once they are done)`),
          );
        }),
    );
  }

  getPrompt(name: string, values: Record<string, string>, caller: Caller): Promise<GetPromptResult> {
    return this.#run(caller, (options) => this.#client.getPrompt({ name, arguments: values }, options));
  }

  listResources(cursor: string | undefined, caller: Caller) {
    return this.#run(caller, (options) => this.#resourcePage(cursor, options));
  }

  readResource(uri: string, caller: Caller): Promise<ReadResourceResult> {
    return this.#run(caller, (options) =>
      this.#client.readResource({ uri }, { ...options, cacheMode: "bypass" }),
    );
  }

  async close(): Promise<void> {
    const { inner } = this.#link;
    if (inner instanceof StreamableHTTPClientTransport) await atMost(500, inner.terminateSession());
    await inner.close();
  }

  /** The first page also has the templates, each with its pattern for a `uri`. An app's page is no document. */
  async #resourcePage(cursor: string | undefined, options: RequestOptions) {
    const client = this.#client;
    const [page, patterns] = await Promise.all([
      client.request({ method: "resources/list", params: cursor ? { cursor } : {} }, options),
      cursor
        ? undefined
        : client.request({ method: "resources/templates/list" }, options).catch(() => undefined),
    ]);
    const templates = patterns?.resourceTemplates.map((each) => ({ ...each, uri: each.uriTemplate })) ?? [];
    return {
      resources: [...page.resources, ...templates]
        .filter(({ uri }) => !isPage(uri))
        .map(({ uri, name, description }) => ({
          uri,
          name,
          description,
        })),
      nextCursor: page.nextCursor || undefined,
    };
  }

  get #listOptions() {
    return { timeout: this.#options.timings.connect, cacheMode: "bypass" } as const;
  }

  get #ending() {
    return this.#link.inner instanceof StdioTransport ? this.#link.inner.ending : undefined;
  }

  #noneBecause(what: string, error: unknown): never[] {
    this.#options.log(`Could not list ${what}: ${english(explain(translate(error)))}`);
    return [];
  }

  #run<T>(caller: Caller, request: (options: RequestOptions) => Promise<T>): Promise<T> {
    this.roots.usedFrom(caller.folder);
    return this.#guard(this.#calls.run(caller, request));
  }

  #guard<T>(request: Promise<T>): Promise<T> {
    return request.catch((error: unknown) => {
      if (this.#ending && error instanceof SdkError) throw new PhraseError(this.#ending.reason);
      if (this.#link.transport.sessionId && isUnknownSession(error))
        throw new SessionLost(phrase("the session has ended"));
      throw translate(error);
    });
  }
}

/** The specification says 404. Servers modelled on the SDK's examples say 400. */
function isUnknownSession(error: unknown): boolean {
  if (!(error instanceof SdkHttpError)) return false;
  return error.status === 404 || (error.status === 400 && /session|not initialized/i.test(error.message));
}

function translate(error: unknown): unknown {
  const unreachable = whyUnreachable(error);
  if (unreachable) return new NotSent(unreachable);
  if (error instanceof ProtocolError)
    return error.code === streamEnded ? new Error(error.message) : new Rejected(verbatim(withData(error)));
  if (error instanceof SdkHttpError) {
    const redirect = /Redirect .*/.exec(error.message)?.[0];
    const reason =
      redirect ?? `HTTP ${error.status} ${error.statusText ?? ""}`.trim() + errorIn(error.data?.text);
    return error.status < 500 ? new NotSent(verbatim(reason)) : new Error(reason);
  }
  if (!(error instanceof SdkError)) return error;
  if (error.code === SdkErrorCode.InvalidResult)
    return new Rejected(
      phrase("its answer does not follow MCP; update the server, or tell its maker ({detail})", {
        detail: error.message,
      }),
    );
  if (error.code === SdkErrorCode.RequestTimeout) return new PhraseError(phrase("no answer in time"));
  if (error.code === SdkErrorCode.ConnectionClosed) return new PhraseError(phrase("the connection was lost"));
  return error.code === SdkErrorCode.EraNegotiationFailed
    ? new PhraseError(phrase("it does not answer as an MCP server"))
    : error;
}
