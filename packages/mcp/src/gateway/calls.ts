import { isDeepStrictEqual } from "node:util";
import {
  type Access,
  type GatewayTurn,
  hookedServerCall,
  type ToolResult,
  type ToolSpec,
} from "@patchbay/engine";

export interface Request {
  /** The engine's own id for the call. */
  id: string | undefined;
  spec: ToolSpec;
  input: unknown;
}

/** One turn's calls through the gateway. */
export class Calls {
  readonly #turn: GatewayTurn;
  readonly #announced = new Map<string | undefined, ReturnType<typeof begin>>();

  constructor(turn: GatewayTurn) {
    this.#turn = turn;
  }

  /** Takes a call as far as its approval. It goes no further unless the very same call is then made. */
  async announce(request: Request): Promise<void> {
    const call = begin(this.#turn, request);
    this.#announced.get(request.id)?.abandon();
    this.#announced.set(request.id, call);
    await Promise.race([call.allowed, call.result]);
  }

  /** `hungUp` aborts if the engine stops waiting. */
  make(request: Request, hungUp: AbortSignal): Promise<ToolResult> {
    const announced = this.#announced.get(request.id);
    this.#announced.delete(request.id);
    const call =
      announced && isDeepStrictEqual(announced.request, request) ? announced : begin(this.#turn, request);
    if (call !== announced) announced?.abandon();
    hungUp.addEventListener("abort", call.abandon);
    call.proceed();
    return call.result;
  }

  end(): void {
    for (const call of this.#announced.values()) call.abandon();
  }
}

function begin({ servers, reporter }: GatewayTurn, request: Request) {
  const { id, spec, input } = request;
  const allowed = Promise.withResolvers<void>();
  const made = Promise.withResolvers<void>();
  const abandoned = new AbortController();
  const result = reporter(id, spec.name).then(({ runTool }) =>
    runTool(
      { name: spec.name, origin: spec.origin, view: spec.view, input, hooked: hookedServerCall(spec, input) },
      (context) => {
        async function authorize(access: Access): Promise<void> {
          await context.authorize(access);
          allowed.resolve();
          await made.promise;
          abandoned.signal.throwIfAborted();
        }
        const signal = AbortSignal.any([context.signal, abandoned.signal]);
        return servers.call(spec.name, context.updatedInput ?? input, { ...context, signal, authorize });
      },
    ),
  );
  return {
    request,
    result,
    allowed: allowed.promise,
    proceed: made.resolve,
    abandon() {
      abandoned.abort(new Error("The engine stopped waiting for this call."));
      made.resolve();
    },
  };
}
