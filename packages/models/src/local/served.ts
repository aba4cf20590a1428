import type { ProviderAccess } from "@patchbay/engine";
import { endpointOf } from "../services/endpoint.ts";
import { type Ask, type Probe, probes, type ServedFacts } from "./probes.ts";

export interface Served extends ServedFacts {
  server: Probe["server"];
}

const timeoutMs = 3000;

/** A gateway is not asked again at every turn what it is. */
const unknownForMs = 600_000;

/** By address. */
const kinds = new Map<string, Probe>();
const unknownUntil = new Map<string, number>();

/** The address of a server's own routes, beside which its compatible ones are. */
export function rootOf(baseURL: string): string {
  return baseURL.replace(/\/v1$/, "");
}

/** `answered` stays false while nothing is there, or the server is still loading its model. `late` is set by any time-out. */
function connect(provider: ProviderAccess, signal: AbortSignal | undefined) {
  const state = { answered: false, late: false };
  const ask: Ask = async (path, schema, body) => {
    try {
      const { baseURL, apiKey } = endpointOf(provider);
      const url = path.startsWith("v1:") ? baseURL + path.slice(3) : rootOf(baseURL) + path;
      const response = await fetch(url, {
        headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
        redirect: "error",
        signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      const text = await response.text();
      if (response.status < 500 && response.status !== 401) state.answered = true;
      return response.ok ? schema.parse(JSON.parse(text)) : undefined;
    } catch (error) {
      if (error instanceof DOMException && error.name === "TimeoutError") state.late = true;
      // The request for a reply will meet the same fault, and say what it is.
      return undefined;
    }
  };
  return { ask, state };
}

/** Which kind of server is at a provider's address now. */
export async function recognize(provider: ProviderAccess, signal?: AbortSignal): Promise<Probe | undefined> {
  const address = provider.baseURL ?? "";
  const { ask, state } = connect(provider, signal);
  const answers = await Promise.all(probes.map((probe) => probe.recognizes(ask)));
  const probe = probes[answers.indexOf(true)];
  if (probe) kinds.set(address, probe);
  else if (state.answered && !signal?.aborted) {
    // A server that is slow once may only have been busy.
    const busy = state.late && !unknownUntil.has(address);
    if (!busy) kinds.delete(address);
    unknownUntil.set(address, busy ? 0 : Date.now() + unknownForMs);
  }
  return kinds.get(address);
}

/** Asked afresh each time, since a server is often started again with another model or window. */
export async function askServer(
  provider: ProviderAccess,
  model: string,
  signal?: AbortSignal,
): Promise<Served | undefined> {
  const address = provider.baseURL ?? "";
  const { ask } = connect(provider, signal);
  const known = kinds.get(address);
  const facts = await known?.describe(ask, model);
  if (known && facts) return { server: known.server, ...facts };
  if (!known && Date.now() < (unknownUntil.get(address) ?? 0)) return undefined;
  const probe = await recognize(provider, signal);
  return probe && { server: probe.server, ...(await probe.describe(ask, model)) };
}
