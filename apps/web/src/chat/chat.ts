import { withSwitch } from "@patchbay/client";
import type { Agent, AgentStatus, Attachment, ContextUse, Effort, Permission } from "@patchbay/contract";
import type { DraftChat } from "../app/drafts.ts";
import type { Services } from "../app/services.ts";
import type { Stored } from "../app/stored.ts";
import { toastFailure } from "../ui/toast.ts";

/** What the composer works on: an agent, or a draft chat that becomes one with its first message. */
export interface Chat {
  workspace?: string;
  model?: string;
  permission: Permission;
  disabledServers: readonly string[];
  status: AgentStatus;
  context?: ContextUse;
  effort?: Effort;
  cost?: number;
  /** The files that go with the draft. */
  attachments: Stored<Attachment[]>;
  /** The agent whose messages Up brings back. */
  recallsFrom?: string;
  change(fields: { model: string } | { permission: Permission } | { effort: Effort | null }): void;
  setSwitch(server: { id: string; label: string }, on: boolean): void;
  /** Sends the message with the attachments, and takes both from the draft. On a failure they stay. */
  send(message: string, steer: boolean): Promise<void>;
  stop?(): void;
  compact?(): void;
}

/** What was typed while a message was on its way is not part of it. */
function afterSending(draft: string, sent: string): string {
  return draft.startsWith(sent) ? draft.slice(sent.length) : draft;
}

const idsOf = (files: Attachment[]) => (files.length > 0 ? files.map(({ id }) => id) : undefined);
const without = (files: Attachment[], sent: Attachment[]) => files.filter((file) => !sent.includes(file));

export function agentChat({ api, agents, drafts }: Services, agent: Agent): Chat {
  const { id } = agent;
  const draft = drafts.text(id);
  const attachments = drafts.attachments(id);
  return {
    ...agent,
    attachments,
    recallsFrom: id,
    disabledServers: agent.disabledServers ?? [],
    change: (fields) =>
      void agents.change(id, fields).catch(toastFailure(`Could not change the ${Object.keys(fields)}`)),
    setSwitch: (server, on) =>
      void agents
        .setSwitch(id, server.id, on)
        .catch(toastFailure(`Could not switch ${server.label} ${on ? "on" : "off"}`)),
    async send(message, steer) {
      const files = attachments.get();
      await agents.send(id, message, { attachments: idsOf(files), steer: steer || undefined });
      draft.set(afterSending(draft.get(), message));
      attachments.set(without(attachments.get(), files));
    },
    compact: () => void agents.send(id, "/compact").catch(toastFailure("Could not compact the chat")),
    stop: () =>
      void api.agents
        .stop({ id })
        .then((answer) => agents.receive(answer.agent), toastFailure("Could not stop the turn")),
  };
}

export function draftChat({ api, agents, drafts, navigation }: Services, choices: DraftChat): Chat {
  const { workspace, model, permission = "ask", disabledServers = [], worktree } = choices;
  const effort = choices.effort ?? undefined;
  const draft = drafts.text();
  const attachments = drafts.attachments();
  const beside = [...agents.get().values()].filter((agent) => agent.workspace === workspace);
  return {
    workspace,
    model,
    permission,
    disabledServers,
    effort,
    attachments,
    recallsFrom: beside.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))[0]?.id,
    status: "idle",
    change: drafts.changeChat,
    setSwitch: (server, on) =>
      drafts.changeChat({ disabledServers: withSwitch(drafts.chat.get().disabledServers, server.id, on) }),
    async send(message) {
      if (!workspace) throw new Error("Open a folder for this chat to work in, then send again.");
      const files = attachments.get();
      const { agent } = await api.agents.start({
        workspace,
        message,
        model,
        permission,
        disabledServers,
        effort,
        worktree,
        attachments: idsOf(files),
      });
      agents.receive(agent);
      drafts.text(agent.id).set(afterSending(draft.get(), message));
      drafts.attachments(agent.id).set(without(attachments.get(), files));
      drafts.discard();
      const late = drafts.chat.get().disabledServers?.filter((id) => !disabledServers.includes(id)) ?? [];
      // A server switched off while Start was on its way was meant for this chat.
      for (const id of late)
        agents.setSwitch(agent.id, id, false).catch(toastFailure(`Could not switch ${id} off`));
      drafts.chat.set({ workspace: drafts.chat.get().workspace });
      if (navigation.chat.get() === null) navigation.chat.set(agent.id);
    },
  };
}
