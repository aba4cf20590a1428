import { t } from "@lingui/core/macro";
import { ArrowRight } from "lucide-react";
import { use } from "react";
import { useServices } from "../app/services.ts";
import { Button } from "../ui/button.tsx";
import { TranscriptScope, useAgentIs } from "./scope.ts";

/** The new chat gets a copy of the switches, so from then on neither chat's touch the other's. */
export function StartCoding({ plan }: { plan: string }) {
  const { agents, drafts, navigation } = useServices();
  const { agentId } = use(TranscriptScope);
  if (!useAgentIs((agent) => agent.permission === "plan" && agent.status === "idle")) return null;

  function start() {
    const agent = agents.get().get(agentId);
    if (!agent) return;
    const { workspace, model, effort, disabledServers = [], serverChoices } = agent;
    drafts.startFrom({ text: plan, workspace, model, effort, disabledServers, serverChoices });
    navigation.newChat();
  }

  return (
    <Button className="mt-3" onClick={start}>
      {t`Start coding from this plan`} <ArrowRight className="size-3.5" />
    </Button>
  );
}
