import { createORPCClient, ORPCError } from "@orpc/client";
import type { Link } from "@patchbay/client";
import type { Api } from "@patchbay/contract";

/** Sits between the app and the router, to record, hold or refuse calls. Routes are named as in "agents.update". */
export function createFaults() {
  const calls: { route: string; input: unknown }[] = [];
  const holds = new Map<string, Promise<void>>();
  const refusals = new Map<string, string>();
  const losses = new Map<string, () => void>();

  function wrap(link: Link): Link {
    const api: Api = createORPCClient({
      async call(path, input, options) {
        const route = path.join(".");
        calls.push({ route, input });
        await holds.get(route);
        const message = refusals.get(route);
        if (message) throw new ORPCError("SERVICE_UNAVAILABLE", { message });
        // The host would probe ports that no test has opened.
        if (route === "providers.local") return { servers: [] };
        const procedure = path.reduce<object>((routes, key) => Reflect.get(routes, key), link.api);
        const answer = (procedure as (input: unknown, options: unknown) => Promise<object>)(input, options);
        const onLost = losses.get(route);
        if (!onLost) return answer;
        losses.delete(route);
        return new Promise(() => answer.then(onLost, onLost));
      },
    });
    return { ...link, api };
  }

  return {
    wrap,
    received: (route: string) => calls.filter((call) => call.route === route).map((call) => call.input),

    /** Calls to the route wait until the returned function is called. */
    hold(route: string): () => void {
      const { promise, resolve } = Promise.withResolvers<void>();
      holds.set(route, promise);
      return resolve;
    },

    /** The next call to the route stays under way for good. Resolves once the host has answered it. */
    loseAnswer: (route: string) => new Promise<void>((resolve) => losses.set(route, resolve)),

    /** Calls to the route fail until the returned function is called. */
    refuse(route: string, message: string): () => void {
      refusals.set(route, message);
      return () => refusals.delete(route);
    },
  };
}
