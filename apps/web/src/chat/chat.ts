import { withSwitch } from "@patchbay/client";
import type { Agent, AgentStatus, ContextUse, Permission } from "@patchbay/contract";
import type { DraftChat } from "../app/drafts.ts";
import type { Services } from "../app/services.ts";
import { toastFailure } from "../ui/toast.ts";

/** What the composer works on: an agent, or a draft chat that becomes one with its first message. */
export interface Chat {
  workspace?: string;
  model?: string;
  permission: Permission;
  disabledServers: readonly string[];
  status: AgentStatus;
  context?: ContextUse;
  change(fields: { model: string } | { permission: Permission }): void;
  setSwitch(server: { id: string; label: string }, on: boolean): void;
  /** Sends the draft and clears it. On a failure the draft stays. */
  send(): Promise<void>;
  stop?(): void;
}

/** What was typed while a message was on its way is not part of it. */
function afterSending(draft: string, sent: string): string {
  return draft.startsWith(sent) ? draft.slice(sent.length) : draft;
}

export function agentChat({ api, agents, drafts }: Services, agent: Agent): Chat {
  const { id } = agent;
  const draft = drafts.text(id);
  return {
    ...agent,
    disabledServers: agent.disabledServers ?? [],
    change: (fields) =>
      void agents
        .change(id, fields)
        .catch(toastFailure(`Could not change the ${"model" in fields ? "model" : "permission"}`)),
    setSwitch: (server, on) =>
      void agents
        .setSwitch(id, server.id, on)
        .catch(toastFailure(`Could not switch ${server.label} ${on ? "on" : "off"}`)),
    async send() {
      const message = draft.get();
      await agents.send(id, message);
      draft.set(afterSending(draft.get(), message));
    },
    stop: () =>
      void api.agents
        .stop({ id })
        .then((answer) => agents.receive(answer.agent), toastFailure("Could not stop the turn")),
  };
}

export function draftChat({ api, agents, drafts, navigation }: Services, choices: DraftChat): Chat {
  const { workspace, model, permission = "ask", disabledServers = [] } = choices;
  const draft = drafts.text();
  return {
    workspace,
    model,
    permission,
    disabledServers,
    status: "idle",
    change: drafts.changeChat,
    setSwitch: (server, on) =>
      drafts.changeChat({ disabledServers: withSwitch(drafts.chat.get().disabledServers, server.id, on) }),
    async send() {
      if (!workspace) throw new Error("Open a folder for this chat to work in, then send again.");
      const message = draft.get();
      const { agent } = await api.agents.start({ workspace, message, model, permission, disabledServers });
      agents.receive(agent);
      drafts.text(agent.id).set(afterSending(draft.get(), message));
      draft.set("");
      const late = drafts.chat.get().disabledServers?.filter((id) => !disabledServers.includes(id)) ?? [];
      // A server switched off while Start was on its way was meant for this chat.
      for (const id of late)
        agents.setSwitch(agent.id, id, false).catch(toastFailure(`Could not switch ${id} off`));
      drafts.chat.set({ workspace: drafts.chat.get().workspace });
      if (navigation.chat.get() === null) navigation.chat.set(agent.id);
    },
  };
}
