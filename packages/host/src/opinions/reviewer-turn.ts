import { join } from "node:path";
import { type HookEvent, PatchbayError, phrase } from "@patchbay/contract";
import type { EngineTurn } from "@patchbay/engine";
import { refuseToAsk } from "../approvals/authorizer.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { requireTrust } from "../engines/trust.ts";
import type { Ready } from "../engines/worker-engine.ts";
import { existingFolder } from "../folders.ts";
import { createTurnHooks } from "../hooks/turn-hooks.ts";
import { turnInstructions } from "../setup/turn-instructions.ts";
import { turnConditions } from "../turns/conditions.ts";
import { noWorkers } from "../turns/delegate.ts";
import { openAuthority } from "../turns/open-authority.ts";
import type { PrepareOptions } from "../turns/prepare-turn.ts";
import { createReporter, type ReporterPorts } from "../turns/reporter.ts";
import type { TurnContext } from "../turns/turn-context.ts";
import { unsearchable } from "../unsearchable.ts";
import { checkoutsOf, maskFor } from "../worktrees/site.ts";

export type ReviewerOptions = Omit<PrepareOptions, "authoring">;

/** A hook that guards what is read holds for a reviewer too. The others are about the chat's own work. */
const guarding: HookEvent[] = ["PreToolUse", "PostToolUse"];

const nothing = async () => {};

/**
 * What a reviewer is handed: the chat's folder, instructions, rules and guards at the plan level, with no server, skill
 * or command. Nobody is asked anything, and its calls leave no items.
 */
export async function reviewerTurn(
  options: ReviewerOptions,
  chat: Conversation,
  context: TurnContext,
  { engine, runner }: Ready,
): Promise<EngineTurn> {
  const { paths, setup } = options;
  const { id: agentId, row } = chat;
  const { settings, env } = await options.configuration.read();
  const workspace = await existingFolder(row.workspace);
  const outputFolder = join(paths.outputs, agentId);
  const where = { workspace, engine: row.engine };
  const conditions = turnConditions(row, settings);
  const serverless = { ...settings, mcpMode: "disabled" as const };
  const granted =
    conditions.grant === "open"
      ? await options.capabilities.grant({
          ...where,
          agentId,
          selection: row.selection,
          settings: serverless,
        })
      : undefined;

  const transcript = {
    stored: chat.transcript.stored,
    put: nothing,
    stream: nothing,
    discard: nothing,
    notice: nothing,
  };
  const planning = { id: agentId, row: { ...row, permission: "plan" as const }, update: nothing, transcript };
  const opened = { conditions, settings, env, workspace, granted, outputFolder };
  const { rules, authorize, maySearch } = await openAuthority(options, planning, context, opened);
  const mask = await maskFor(options, [workspace, ...checkoutsOf(row.worktree)]);
  const guards = granted?.hooks.filter(({ event }) => guarding.includes(event)) ?? [];
  const hooks = createTurnHooks(
    guards,
    {
      chat: planning,
      processes: options.processes,
      workspace,
      outputFolder,
      env: env.child,
      mask,
      model: runner.model,
      permission: rules.permission,
      failures: setup.hookFailures,
      offered: () => setup.offered(where),
    },
    context,
  );
  const grant = options.mcp.noGrant();
  const ports: ReporterPorts = {
    context,
    grant,
    transcript,
    authorize,
    elicit: async () => ({ action: "cancel" }),
    hooks,
    outputFolder,
    mask,
    addHistory: nothing,
  };
  const place = { workspace, maySearch, mask: (text: string) => mask.text(text) };
  const { instructions } = await turnInstructions({
    ...options,
    ...where,
    ...place,
    settings,
    login: env.login,
    transcript,
  });

  const turn: EngineTurn = {
    ...place,
    ...createReporter(ports),
    agentId,
    messageId: context.message.id,
    message: "",
    attachments: [],
    earlier: [],
    notes: [],
    history: [],
    permission: "plan",
    hooks: hooks.forEngine,
    servers: grant,
    setup: {
      skills: [],
      subagents: [],
      instructions,
      everySkill: async () => (await setup.onDisk({ workspace, engine: engine.name })).library.skills,
    },
    commandTools: [],
    extras: { tools: [], instructions: [] },
    env: env.child,
    hiddenPaths: await unsearchable(paths),
    outputFolder,
    checkout: options.commands.checkoutReader(workspace, env.child),
    authorizeUnasked: (access) => authorize(access, refuseToAsk, context.signal),
    steering: async () => [],
    worker: (callId) => createReporter(ports, callId),
    delegate: noWorkers,
  };
  turn.ownSettings = await trustedSettings(options, row, engine, turn);
  return turn;
}

/** As a job does, it goes without the folder's settings until they are trusted. One that cannot do so is not started. */
async function trustedSettings(
  { trust }: ReviewerOptions,
  { permission, worktree }: Conversation["row"],
  engine: Ready["engine"],
  { workspace, runTool }: EngineTurn,
) {
  const found = await engine.ownSettings?.(workspace);
  if (!found) return undefined;
  const terms = { worktree, isJob: !engine.unconfined };
  return requireTrust(trust, engine, { workspace, permission, runTool }, found, terms).catch(() => {
    const { title } = engine;
    throw new PatchbayError(
      "CONFLICT",
      phrase("This folder is not trusted on {title}. Send it a message here first, and allow that.", {
        title,
      }),
    );
  });
}
