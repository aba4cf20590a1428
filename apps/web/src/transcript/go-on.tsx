import { t } from "@lingui/core/macro";
import { ArrowRightLeft } from "lucide-react";
import { use } from "react";
import { ModelMenu } from "../models/model-menu.tsx";
import type { ModelChoice } from "../state/model-ref.ts";
import { useServices } from "../state/services.ts";
import { useSelected } from "../state/use-observable.ts";
import { Button } from "../ui/button.tsx";
import { toastFailure } from "../ui/toast.ts";
import { TranscriptScope } from "./scope.ts";

/** After a turn that its engine could not finish. The model that is chosen takes the work up at once. */
export function GoOn() {
  const { agents, navigation } = useServices();
  const { agentId } = use(TranscriptScope);
  const agent = useSelected(agents, (all) => all.get(agentId));
  if (agent?.status !== "idle") return null;

  async function goOn(choice: ModelChoice) {
    await agents.change(agentId, choice);
    navigation.focusComposer();
    await agents.send(agentId, t`Go on.`).catch(toastFailure(t`Not sent`));
  }

  return (
    <ModelMenu
      value={agent.model}
      engine={agent.engine}
      started
      onChange={(choice) => goOn(choice).catch(toastFailure(t`Could not change the model`))}
      trigger={
        <Button className="mt-3">
          <ArrowRightLeft className="size-3.5" /> {t`Go on with another engine or model…`}
        </Button>
      }
    />
  );
}
