import { type ModelChoice, serviceOf } from "../choice/choice.ts";
import { endpointOf } from "../services/endpoint.ts";
import type { ChatModel } from "../services/service.ts";

type Fetch = typeof globalThis.fetch;

/** Those that no request is using. */
const idle = new WeakMap<ModelChoice, { model: ChatModel; via: { fetch: Fetch } }>();

/** The provider's model, for one request through `fetch`. Making one builds its schemas, so a turn's steps take turns with it. */
export async function borrowModel(choice: ModelChoice, fetch: Fetch) {
  const kept = idle.get(choice);
  idle.delete(choice);
  const via = Object.assign(kept?.via ?? {}, { fetch });
  const endpoint = {
    ...endpointOf(choice.provider),
    fetch: ((...request) => via.fetch(...request)) as Fetch,
  };
  const model = kept?.model ?? (await serviceOf(choice).load(endpoint, choice.model));
  return { model, [Symbol.dispose]: () => void idle.set(choice, { model, via }) };
}
