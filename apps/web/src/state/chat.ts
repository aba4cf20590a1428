import { t } from "@lingui/core/macro";
import type {
  Agent,
  AgentStatus,
  Attachment,
  ChoiceChange,
  ContextUse,
  Effort,
  EngineDeclaration,
  EngineName,
  Permission,
  Preset,
  PresetList,
  Selection,
} from "@patchbay/contract";
import { allOn } from "@patchbay/contract";
import { toast } from "sonner";
import { toastFailure } from "../ui/toast.ts";
import { type DraftEdit, withEdits } from "./draft-choices.ts";
import type { DraftSelection } from "./draft-selections.ts";
import type { DraftChat } from "./drafts.ts";
import { externalEngineOf, type ModelChoice } from "./model-ref.ts";
import { presetLabel } from "./preset-label.ts";
import { goesWithMessage, withComments } from "./reviews.ts";
import type { Services } from "./services.ts";
import type { Stored } from "./stored.ts";

/** What the composer works on: an agent, or a draft chat that becomes one with its first message. */
export interface Chat {
  /** Absent for a draft chat. */
  id?: string;
  /** Absent for a draft chat until a model is chosen for it. */
  engine?: EngineName;
  workspace?: string;
  model?: string;
  /** Absent while a draft chat waits to learn its default. */
  permission?: Permission;
  selection: Selection;
  /** True while a draft chat waits to learn its project's default. */
  choicesUnknown?: boolean;
  /** What the running turn can still call. */
  turnServers?: string[];
  canSteer?: boolean;
  status: AgentStatus;
  context?: ContextUse;
  effort?: Effort;
  cost?: number;
  /** The files that go with the draft. */
  attachments: Stored<Attachment[]>;
  /** The agent whose messages Up brings back. */
  recallsFrom?: string;
  change(fields: ModelChoice | { permission: Permission } | { effort: Effort | null }): void;
  /** `id` is a capability's. */
  setSwitch(capability: { id: string; label: string }, on: boolean): void;
  choose(change: ChoiceChange): void;
  applyPreset(preset: Preset): void;
  cutOff?(server: { id: string; label: string }): void;
  /** Sends the message with the attachments, and takes both from the draft. On a failure they stay. */
  send(message: string, steer: boolean): Promise<void>;
  stop?(): void;
  compact?(): void;
}

/** What was typed while a message was on its way is not part of it. */
function afterSending(draft: string, sent: string): string {
  return draft.startsWith(sent) ? draft.slice(sent.length) : draft;
}

/** The switches that it moves do not have the focus, so a screen reader would say nothing of them. */
const announcePreset = (name: string) => toast(t`Applied ${presetLabel(name)}`);

const idsOf = (files: Attachment[]) => (files.length > 0 ? files.map(({ id }) => id) : undefined);
const without = (files: Attachment[], sent: Attachment[]) => files.filter((file) => !sent.includes(file));

export function agentChat(
  { api, agents, drafts, reviews }: Services,
  agent: Agent,
  engine?: EngineDeclaration,
): Chat {
  const { id } = agent;
  const draft = drafts.text(id);
  const attachments = drafts.attachments(id);
  return {
    ...agent,
    attachments,
    recallsFrom: id,
    canSteer: engine?.supports.steering,
    choose: (change) =>
      void agents
        .change(id, { choiceChanges: [change] })
        .catch(toastFailure(t`Could not change ${change.server}`)),
    applyPreset: ({ name }) =>
      void agents
        .change(id, { preset: name })
        .then(() => announcePreset(name), toastFailure(t`Could not apply ${name}`)),
    cutOff: (server) =>
      void api.agents
        .cutOff({ id, server: server.id })
        .then((answer) => agents.receive(answer.agent), toastFailure(t`Could not cut ${server.label} off`)),
    change: (fields) =>
      void agents
        .change(id, "permission" in fields ? { ...fields, rememberPermission: true } : fields)
        .catch(
          toastFailure("model" in fields ? t`Could not change the model` : t`Could not change the chat`),
        ),
    setSwitch: (capability, on) =>
      void agents
        .change(id, { switches: { [capability.id]: on } })
        .catch(
          toastFailure(
            on ? t`Could not switch ${capability.label} on` : t`Could not switch ${capability.label} off`,
          ),
        ),
    async send(message, steer) {
      const files = attachments.get();
      // A command would take them for its arguments, so they wait for the next message.
      const comments = /^\s*\/[^\s/]+(\s|$)/.test(message)
        ? []
        : reviews.comments(id).get().filter(goesWithMessage);
      await agents.send(id, withComments(message, comments), {
        attachments: idsOf(files),
        steer: steer || undefined,
      });
      reviews.removeComments(id, comments);
      draft.set(afterSending(draft.get(), message));
      attachments.set(without(attachments.get(), files));
    },
    compact: engine?.supports.compacting
      ? () => void agents.send(id, "/compact").catch(toastFailure(t`Could not compact the chat`))
      : undefined,
    stop: () =>
      void api.agents
        .stop({ id })
        .then((answer) => agents.receive(answer.agent), toastFailure(t`Could not stop the turn`)),
  };
}

/** `presets` are those of the draft's folder and engine, once they have been read. */
export function draftChat(
  { api, agents, drafts, navigation }: Services,
  choices: DraftChat & DraftSelection,
  { data: presets, isStale }: { data?: PresetList; isStale: boolean },
): Chat {
  const { workspace, engine, model, worktree } = choices;
  const levelIn = (list: PresetList) => list.startPermission ?? "ask";
  const edit = (added: DraftEdit) => drafts.selections.edit(workspace, added);
  const under = ({ copied, edits }: DraftSelection, list: PresetList) =>
    withEdits(copied ?? list.startSelection, edits, list);

  /** Nothing, if the project's default is to apply. */
  async function toStartWith(draft: DraftSelection): Promise<Selection | undefined> {
    if (!draft.copied && draft.edits.length === 0) return undefined;
    const runsOn = externalEngineOf(choices, await api.settings.get());
    return under(draft, await api.presets.list({ workspace, engine: runsOn?.name }));
  }

  const makeOn = (id: string, late: DraftEdit) =>
    "preset" in late
      ? agents.change(id, { preset: late.preset.name })
      : agents.change(id, "change" in late ? { choiceChanges: [late.change] } : late);

  const effort = choices.effort ?? undefined;
  const draft = drafts.text();
  const attachments = drafts.attachments();
  const beside = [...agents.get().values()].filter((agent) => agent.workspace === workspace);
  return {
    workspace,
    engine,
    model,
    permission: choices.permission ?? (presets && levelIn(presets)),
    selection: presets ? under(choices, presets) : allOn,
    choicesUnknown: !presets,
    effort,
    attachments,
    recallsFrom: beside.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))[0]?.id,
    status: "idle",
    change: drafts.changeChat,
    setSwitch: ({ id }, on) => edit({ switches: { [id]: on } }),
    choose: (change) => edit({ change }),
    applyPreset(preset) {
      edit({ preset });
      announcePreset(preset.name);
    },
    async send(message) {
      if (!workspace) throw new Error(t`Open a folder for this chat to work in, then send again.`);
      const files = attachments.get();
      const chosen = drafts.selections.of(workspace);
      // A message can be sent before the defaults are read, or read again, and a level chosen meanwhile.
      const usual =
        choices.permission ?? levelIn(presets && !isStale ? presets : await api.presets.list({ workspace }));
      const selection = await toStartWith(chosen);
      const { permission } = drafts.chat.get();
      const { agent } = await api.agents.start({
        workspace,
        message,
        engine,
        model,
        permission: permission ?? usual,
        ...(permission && { rememberPermission: true }),
        selection,
        effort,
        worktree,
        base: worktree ? choices.base : undefined,
        attachments: idsOf(files),
        autoTitle: true,
      });
      agents.receive(agent);
      drafts.text(agent.id).set(afterSending(draft.get(), message));
      drafts.attachments(agent.id).set(without(attachments.get(), files));
      drafts.discard();
      // What was changed while Start was on its way was meant for this chat.
      for (const late of drafts.selections.take(workspace).edits.slice(chosen.edits.length))
        makeOn(agent.id, late).catch(toastFailure(t`Could not change the chat`));
      drafts.chat.set({ workspace: drafts.chat.get().workspace });
      if (navigation.chat.get() === null) navigation.chat.set(agent.id);
    },
  };
}
