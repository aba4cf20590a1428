import { capabilityId } from "@patchbay/contract";
import {
  type Access,
  type CallContext,
  type EngineTurn,
  type Errand,
  narrowedServers,
  narrowingOf,
  Refusal,
  type WorkerOutcome,
} from "@patchbay/engine";
import type { AccountStore } from "@patchbay/store";
import { isUnderGrant } from "../approvals/rule-book.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { requireTrust } from "../engines/trust.ts";
import { type Ready, workerEngine } from "../engines/worker-engine.ts";
import type { Setup } from "../setup/setup.ts";
import type { GrantOptions } from "./open-grant.ts";
import { createReporter, type ReporterPorts } from "./reporter.ts";
import type { TurnContext } from "./turn-context.ts";

export interface DelegateOptions
  extends Pick<GrantOptions, "engines" | "configuration">,
    Pick<AccountStore, "trust"> {
  setup: Pick<Setup, "onDisk">;
}

/** The turn that a worker is started in. */
interface Parent extends Ready {
  turn: EngineTurn;
  conversation: Pick<Conversation, "row">;
  context: TurnContext;
  ports: ReporterPorts;
  refuseChanges(access: Access): Promise<void>;
}

/** For a worker's turn. */
export const noWorkers = () =>
  Promise.reject(new Refusal("A worker cannot start workers. Do the work yourself."));

/**
 * Runs a worker on any engine. Its grant, decision, hooks, caps and checkpoint are the turn's very own, and a task's
 * limits stand before them, so it can never have more than the chat.
 */
export async function delegate(
  options: DelegateOptions,
  parent: Parent,
  errand: Errand,
  call: CallContext,
): Promise<WorkerOutcome> {
  const { turn, context } = parent;
  requireServers(errand.servers, context.grant.callable);
  const { engine, runner } = await workerEngine(options, errand.engine, parent);
  const isOther = engine !== parent.engine;
  if (isOther) await call.authorize({ kind: "use", tool: "Task", name: engine.name });
  if (isOther && engine.unconfined) {
    await call.authorize({ kind: "unconfined-worker", engine: engine.title, prompt: errand.prompt });
    context.grant.unconfined = true;
  }

  const over = new AbortController();
  const signal = AbortSignal.any([call.signal, over.signal]);
  const limited = limitedTurn(parent, errand, signal);
  const onDisk = () => options.setup.onDisk({ workspace: turn.workspace, engine: engine.name });
  limited.setup = { ...turn.setup, everySkill: async () => (await onDisk()).library.skills };
  if (isOther) limited.ownSettings = await trustedSettings(options, parent, engine, call);

  const watched = engine.unconfined || (engine.ownSettings && limited.permission !== "plan");
  const endWatch = watched ? await context.checkpoint.before({ during: engine.title }, signal) : undefined;
  try {
    signal.throwIfAborted();
    return await context.waitFor(runner.work(limited, { ...errand, id: call.id }, signal));
  } finally {
    // An engine that crashed has left its calls open and its questions out, and the turn goes on.
    over.abort();
    await endWatch?.();
  }
}

function requireServers(wanted: string[] = [], granted: string[]): void {
  const lacking = wanted.filter((id) => !granted.includes(id));
  if (lacking.length === 0) return;
  const names = (ids: string[]) => ids.map((id) => JSON.stringify(id)).join(", ");
  throw new Refusal(
    `No worker was started, because these servers are off in this chat, or unknown: ${names(lacking)}. ` +
      `It has ${names(granted) || "none"}. Only the person can switch one on.`,
  );
}

/** The question of trust goes under the task. */
async function trustedSettings(
  { trust }: DelegateOptions,
  { turn, conversation: { row }, context }: Parent,
  engine: Ready["engine"],
  call: CallContext,
) {
  const found = await engine.ownSettings?.(turn.workspace);
  const asking = { workspace: turn.workspace, permission: turn.permission, ...turn.worker(call.id) };
  const isJob = Boolean(context.message.terms?.unattended) && isUnderGrant(row);
  return found && requireTrust(trust, engine, asking, found, { worktree: row.worktree, isJob });
}

/** The parent's turn, less what the task goes without. Its calls end when `signal` aborts. */
function limitedTurn(
  { turn, context, ports, refuseChanges }: Parent,
  { servers, readOnly }: Errand,
  signal: AbortSignal,
): EngineTurn {
  const ofServers = narrowingOf({ servers });

  async function guard(access: Access): Promise<void> {
    // An engine's own workers would not be kept to a subagent's definition.
    if (access.kind === "use" && access.tool === "Task") return noWorkers();
    const why = ofServers.refusal(access);
    if (why) throw new Refusal(why);
    if (readOnly) await refuseChanges(access);
  }

  const guarded: ReporterPorts = {
    ...ports,
    context: {
      signal,
      checkpoint: context.checkpoint,
      spending: context.spending,
      writes: context.writes,
      message: context.message,
      waitFor: (work) => context.waitFor(work),
      step: (priced) => context.step(priced),
    },
    authorize: (access, ...rest) => guard(access).then(() => ports.authorize(access, ...rest)),
  };

  return {
    ...turn,
    missed: undefined,
    get permission() {
      return readOnly ? "plan" : turn.permission;
    },
    servers: narrowedServers(turn.servers, {
      keepsServer: ofServers.keepsServer,
      keepsTool: (tool) => ofServers.keepsTool(tool) && !(readOnly && tool.changes),
    }),
    // Stopping a job asks nobody.
    commandTools: turn.commandTools.filter(({ view }) => !readOnly || view?.action !== "stop-job"),
    authorizeUnasked: (access) => guard(access).then(() => turn.authorizeUnasked(access)),
    worker(callId, subagent) {
      if (subagent !== undefined) context.grant.use(capabilityId("subagent", subagent));
      return createReporter(guarded, callId);
    },
    delegate: noWorkers,
  };
}
