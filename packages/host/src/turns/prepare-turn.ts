import { join } from "node:path";
import { capabilityId, splitContext } from "@patchbay/contract";
import type { EngineTurn, PersonMessage } from "@patchbay/engine";
import type { Mcp } from "@patchbay/mcp";
import type { AccountStore } from "@patchbay/store";
import { refuseToAsk } from "../approvals/authorizer.ts";
import type { Commands } from "../commands/commands.ts";
import { attachmentFiles } from "../conversation/attachments.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { Message } from "../conversation/message.ts";
import { openHooks } from "../hooks/open-hooks.ts";
import type { HookSession } from "../hooks/session.ts";
import type { KnownSecrets } from "../settings/known-secrets.ts";
import type { Setup } from "../setup/setup.ts";
import { turnInstructions } from "../setup/turn-instructions.ts";
import { turnSkills } from "../setup/turn-skills.ts";
import { unsearchable } from "../unsearchable.ts";
import { delegate } from "./delegate.ts";
import { createElicit } from "./elicit.ts";
import { handOver } from "./hand-over.ts";
import { type AuthorityOptions, openAuthority } from "./open-authority.ts";
import { type GrantOptions, openGrant } from "./open-grant.ts";
import { createReporter, type ReporterPorts } from "./reporter.ts";
import type { TurnContext } from "./turn-context.ts";
import { turnServers } from "./turn-servers.ts";
import { worktreeNote } from "./worktree-note.ts";

export interface PrepareOptions
  extends GrantOptions,
    AuthorityOptions,
    Pick<AccountStore, "attachments" | "trust"> {
  account: string;
  mcp: Mcp;
  setup: Setup;
  commands: Commands;
  knownSecrets: KnownSecrets;
  /** What MCP mode `enabled` adds to a turn. */
  authoring(chat: Pick<Conversation, "row">): EngineTurn["extras"];
}

/** Gathers all that an engine is handed. */
export async function prepareTurn(
  options: PrepareOptions,
  conversation: Conversation,
  context: TurnContext,
  takeSteering: () => Promise<Message[]>,
  session: HookSession,
) {
  const { commands, paths } = options;
  const { id: agentId, transcript } = conversation;
  const { message, signal } = context;
  const opened = await openGrant(options, conversation, context);
  const { row, settings, env, engine, runner, workspace, granted, grant } = opened;
  const extras = granted
    ? [granted, ...(settings.mcpMode === "enabled" ? [options.authoring(conversation)] : [])]
    : [];

  const outputFolder = join(paths.outputs, agentId);
  // Together, so that the database works while files are read.
  const [{ history, records }, open, authority, mask, hiddenPaths] = await Promise.all([
    conversation.history(engine.name),
    conversation.untold(),
    context.waitFor(openAuthority(options, conversation, context, { ...opened, outputFolder })),
    options.knownSecrets(),
    unsearchable(paths),
  ]);
  const { rules, authorize, refuseChanges, maySearch } = authority;
  const { permission } = rules;
  const elicit = createElicit(transcript, context.elicitations, message.terms?.unattended);
  const hooks = openHooks(
    granted?.hooks ?? [],
    {
      chat: conversation,
      session,
      processes: options.processes,
      workspace,
      outputFolder,
      env: env.child,
      mask,
      model: runner.model,
      permission,
      failures: options.setup.hookFailures,
      offered: () => options.setup.offered({ workspace, engine: engine.name }),
    },
    context,
  );
  const started = (await hooks?.start(history.length > 0 ? "resume" : "startup")) ?? [];
  const { worktree } = conversation.row;
  const placed = worktree && history.length === 0 ? [worktreeNote(worktree)] : [];
  // Telling a note takes it out of the row, so with the row unreadable the notes wait.
  const notes = [...placed.filter((note) => !row?.notes.includes(note)), ...(row?.notes ?? []), ...started];
  const ports: ReporterPorts = {
    context,
    grant,
    transcript,
    authorize: commands.heeding(authorize),
    elicit,
    hooks,
    outputFolder,
    mask,
    addHistory: (entries, told, needs) =>
      conversation.addHistory({ messageId: message.id, engine: engine.name, needs }, entries, {
        messages: told?.messages ?? [],
        notes: told?.notes ? notes : [],
        missed: told?.missed,
      }),
  };

  const reporter = createReporter(ports);
  const commandTools = commands.toolsFor({
    standing: rules.current,
    denied: rules.denied,
    chat: conversation,
    workspace,
    env: env.child,
    outputFolder,
    permission,
    sandbox: settings.sandbox,
  });
  const skills = turnSkills({
    skills: granted?.skills ?? [],
    known: async () => (await options.setup.offered({ workspace, engine: engine.name })).skills,
    trusts: () => options.setup.trust.of(workspace),
    runTool: reporter.runTool,
    commandTools,
    grant: context.grant,
    transcript,
  });

  /** A skill's or a prompt's command becomes its text. The chips' line is no argument of it. */
  async function forEngine(sent: Message): Promise<PersonMessage> {
    const { text, context: chipLine } = splitContext(sent.text);
    const expanded =
      (await skills.expand(text)) ??
      (await grant.expandPrompt(text, {
        signal,
        elicit: (server, request, own) => elicit(server, request, AbortSignal.any([signal, own])),
      }));
    return {
      messageId: sent.id,
      message: mask.text(expanded === undefined ? sent.text : [expanded, chipLine || []].flat().join("\n\n")),
      attachments: await attachmentFiles(options.attachments, sent.attachments, outputFolder),
    };
  }

  const { instructions, listedIn } = await turnInstructions({
    ...options,
    engine: engine.name,
    workspace,
    settings,
    login: env.login,
    transcript,
    maySearch,
    mask: (text) => mask.text(text),
  });

  const untold = open.filter(({ id }) => id !== message.id);
  const { earlier = untold, notes: added = [] } = (await hooks?.admit(untold, message)) ?? {};
  const turn: EngineTurn = {
    ...(await forEngine(message)),
    ...reporter,
    emit: (event) => reporter.emit(listedIn(event)),
    agentId,
    earlier: await Promise.all(earlier.map(forEngine)),
    notes: [...notes, ...added],
    history,
    missed: handOver({
      ...options,
      conversation,
      engine,
      records,
      messageId: message.id,
      notes,
      outputFolder,
      mask,
    }),
    hooks: hooks?.forEngine,
    workspace,
    get permission() {
      return permission();
    },
    effort: conversation.row.effort,
    servers: turnServers(grant, transcript, rules, message.terms?.unattended),
    setup: {
      ...skills.setup,
      subagents: granted?.subagents ?? [],
      instructions,
      everySkill: async () => (await options.setup.onDisk({ workspace, engine: engine.name })).library.skills,
    },
    commandTools,
    extras: {
      tools: extras.flatMap(({ tools }) => tools),
      instructions: extras.flatMap(({ instructions }) => instructions),
    },
    env: env.child,
    hiddenPaths,
    maySearch,
    mask: (text) => mask.text(text),
    outputFolder,
    checkout: commands.checkoutReader(workspace, env.child),
    authorizeUnasked: (access) => authorize(access, refuseToAsk, signal),
    steering: () =>
      takeSteering().then((sent) => hooks?.steer(sent, forEngine) ?? Promise.all(sent.map(forEngine))),
    worker(callId, subagent) {
      if (subagent !== undefined) context.grant.use(capabilityId("subagent", subagent));
      return createReporter(ports, callId);
    },
    delegate: (...task) =>
      delegate(options, { engine, runner, turn, conversation, context, ports, refuseChanges }, ...task),
  };
  return { engine, runner, turn };
}
