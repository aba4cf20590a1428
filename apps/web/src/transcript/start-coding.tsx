import { t } from "@lingui/core/macro";
import { ArrowRight } from "lucide-react";
import { use } from "react";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { toastFailure } from "../ui/toast.ts";
import { TranscriptScope, useAgentIs } from "./scope.ts";

/** The new chat gets a copy of the switches, so from then on neither chat's touch the other's. */
export function StartCoding({ plan }: { plan: string }) {
  const { api, agents, drafts, navigation } = useServices();
  const { agentId } = use(TranscriptScope);
  if (!useAgentIs((agent) => agent.permission === "plan" && agent.status === "idle")) return null;

  async function start() {
    const agent = agents.get().get(agentId);
    if (!agent) return;
    const { workspace, engine, model, effort } = agent;
    // From the host, whose row also has the servers that are away at the moment.
    const copied = (await api.agents.get({ id: agentId })).agent.selection;
    // Plan is often the level that was last chosen here.
    const { startPermission } = await api.presets.list({ workspace });
    const permission = startPermission === "plan" ? "ask" : startPermission;
    drafts.startFrom({ text: plan, workspace, engine, model, effort, permission, copied });
    navigation.newChat();
  }

  return (
    <Button className="mt-3" onClick={() => start().catch(toastFailure(t`Could not read this chat.`))}>
      {t`Start coding from this plan`} <ArrowRight className="size-3.5" />
    </Button>
  );
}
