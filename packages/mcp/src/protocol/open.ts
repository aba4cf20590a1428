import {
  Client,
  type FetchLike,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { PhraseError, version } from "@patchbay/contract";
import type { Launch } from "@patchbay/setup";
import type { Environment, Processes } from "@patchbay/system";
import { abortable } from "@patchbay/system";
import { authorizedFetch } from "../auth/authorized-fetch.ts";
import type { SignIn } from "../auth/sign-in.ts";
import type { Timings } from "../options.ts";
import { withMendedMessages } from "./envelope.ts";
import { appMimeType, type Dialect } from "./listing.ts";
import { takesRoots } from "./roots.ts";
import { StdioTransport } from "./stdio-transport.ts";
import { TolerantTransport } from "./tolerant-transport.ts";

export interface OpenOptions {
  launch: Launch;
  /** Of the chat that it is opened for. */
  folder: string;
  signIn: SignIn;
  processes: Processes;
  env: Environment;
  timings: Timings;
  /** What worked last time. */
  dialect: Dialect | undefined;
  signal: AbortSignal;
  log(line: string): void;
}

export interface Link {
  client: Client;
  transport: TolerantTransport;
  inner: Transport;
  dialect: Dialect;
}

/** `modern` and `glance` probe for 2026-07-28 and fall back to `initialize`; `glance` soon gives up on silence. */
type Attempt = Dialect | "glance";

/**
 * Over stdio `initialize` goes first: an old server may ignore a probe or die of it, whereas a new one either
 * speaks both revisions or says that it does not.
 */
function attemptsFor(type: Launch["type"], known: Dialect | undefined): Attempt[] {
  if (type === "sse") return ["sse"];
  if (type === "stdio") return known === "modern" ? ["modern"] : ["legacy", "modern"];
  return known ? [...new Set<Attempt>([known, "modern", "sse"])] : ["glance", "legacy", "sse"];
}

/** Adds handlers to a client before it connects. */
type Prepare = (client: Client, offersRoots: boolean) => void;

/** Starts or contacts a server and agrees on a revision. */
export async function open(options: OpenOptions, prepare: Prepare): Promise<Link> {
  let firstRefusal: unknown;
  const attempts = attemptsFor(options.launch.type, options.dialect);
  for (const attempt of attempts) {
    try {
      return await tryToOpen(attempt, options, prepare);
    } catch (error) {
      const silent =
        attempt === "glance" && error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
      if (options.signal.aborted || !(silent || isWrongDialect(error))) throw error;
      // It may be new and merely slow, so it gets the full time if the older ways are refused.
      if (silent) attempts.push("modern");
      else firstRefusal ??= error;
    }
  }
  throw firstRefusal;
}

async function tryToOpen(attempt: Attempt, options: OpenOptions, prepare: Prepare): Promise<Link> {
  const { signal, timings, log } = options;
  const offersRoots = await takesRoots(options.launch, options.env);
  signal.throwIfAborted();
  const changes = { autoRefresh: false, onChanged() {} };
  const client = new Client(
    { name: "patchbay", title: "Patchbay", version },
    {
      capabilities: {
        elicitation: { form: { applyDefaults: true }, url: {} },
        extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [appMimeType] } },
        ...(offersRoots && { roots: {} }),
      },
      versionNegotiation: {
        mode: attempt === "modern" || attempt === "glance" ? "auto" : "legacy",
        probe: { timeoutMs: attempt === "glance" ? timings.probe : timings.connect },
      },
      // This only subscribes. The session replaces the handlers with its own.
      listChanged: { tools: changes, prompts: changes, resources: changes },
      listMaxPages: 0,
      logger: { warn: (message: unknown) => log(String(message)) },
    },
  );
  prepare(client, offersRoots);

  let fetchFailure: unknown;
  const inner = createTransport(attempt, options, (error) => {
    fetchFailure = error;
  });
  const transport = new TolerantTransport(inner);
  try {
    await abortable(client.connect(transport, { timeout: timings.connect }), signal);
  } catch (error) {
    await transport.close();
    if (inner instanceof StdioTransport && inner.ending && !(error instanceof ProtocolError))
      throw new PhraseError(inner.ending.reason);
    // The SDK wraps what `fetch` threw, or in the case of SSE keeps only its message.
    throw error instanceof SseError || (error instanceof SdkError && error.cause)
      ? (fetchFailure ?? error)
      : error;
  }
  const dialect = attempt === "sse" ? "sse" : (client.getProtocolEra() ?? "legacy");
  return { client, transport, inner, dialect };
}

function createTransport(
  attempt: Attempt,
  options: OpenOptions,
  onFailure: (error: unknown) => void,
): Transport {
  const { launch, signIn, processes, env, log } = options;
  if (launch.type === "stdio") return new StdioTransport({ launch, processes, env, log });
  const send = withMendedMessages(authorizedFetch(launch, signIn));
  const fetch: FetchLike = (input, init) =>
    send(input, init).catch((error: unknown) => {
      onFailure(error);
      throw error;
    });
  const Http = attempt === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
  return new Http(new URL(launch.url), { fetch, requestInit: { headers: launch.headers } });
}

/** The server is there and said no, so it may understand another revision or transport. */
function isWrongDialect(error: unknown): boolean {
  if (error instanceof SdkHttpError) return error.status !== 403 && error.status !== 429;
  if (error instanceof SdkError)
    return (
      error.code === SdkErrorCode.EraNegotiationFailed ||
      error.code === SdkErrorCode.ClientHttpUnexpectedContent
    );
  return error instanceof ProtocolError || error instanceof SseError;
}
