import { t } from "@lingui/core/macro";
import { safe } from "@orpc/client";
import { type Agent, isUnderWay, type ShipState } from "@patchbay/contract";
import * as Menu from "@radix-ui/react-dropdown-menu";
import { useQuery } from "@tanstack/react-query";
import { ArrowUpFromLine, ChevronDown, GitCommitHorizontal, GitPullRequest } from "lucide-react";
import { useRef, useState } from "react";
import { sayError } from "../i18n/say.ts";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { MenuPanel } from "../ui/menu.tsx";
import { CommitDialog, commitLabel } from "./commit-dialog.tsx";
import { lacksOwnBranch } from "./new-branch.tsx";
import { PullRequestDialog } from "./pull-request-dialog.tsx";
import { PushDialog, pushLabel } from "./push-dialog.tsx";
import { StepDialog } from "./step-dialog.tsx";

const steps = {
  commit: { label: t`Commit`, Icon: GitCommitHorizontal, Dialog: CommitDialog },
  push: { label: t`Push`, Icon: ArrowUpFromLine, Dialog: PushDialog },
  open: { label: t`Pull request`, Icon: GitPullRequest, Dialog: PullRequestDialog },
};
type Step = (typeof steps)[keyof typeof steps];

function nextStep(state: ShipState, { pullRequest }: Agent): Step | undefined {
  const { commit, push, branch, head, remote } = state;
  if (commit.count > 0) return { ...steps.commit, label: commitLabel(commit.count) };
  if (!head || !remote) return undefined;
  const own = pullRequest?.branch === branch ? pullRequest : undefined;
  if (!lacksOwnBranch(state) && (!own || (!isUnderWay(own) && push.count > 0))) return steps.open;
  return push.count > 0 ? { ...steps.push, label: pushLabel(push.count) } : undefined;
}

/** The step that comes next, with the others in a menu. A guest on a shared host gets none. */
export function ShipButton({ agent }: { agent: Agent }) {
  const { api } = useServices();
  const { id } = agent;
  const { data: answer, refetch } = useQuery({
    // Whatever changes the panel changes this.
    queryKey: ["changes", id, "ship"],
    // A refusal is kept as data. A query with none would forget it while asking again, and join a read under way.
    queryFn: () => safe(api.ship.state({ id })).then(({ data, error }) => ({ data, error })),
    staleTime: 0,
    refetchOnWindowFocus: false,
  });
  const [step, setStep] = useState<Step>();
  // A dialog opens once the menu has let go of the focus, or the menu would take it back.
  const chosen = useRef<Step>(undefined);
  const main = useRef<HTMLButtonElement>(null);
  if (!answer) return null;
  const { data, error } = answer;
  if (error && "code" in error && error.code === "FORBIDDEN") return null;

  const next = data && nextStep(data, agent);
  const look = next ? "primary" : "secondary";
  const dialog = { agent, onClose: () => setStep(undefined) };
  function begin(wanted: Step) {
    void refetch();
    setStep(wanted);
  }

  return (
    <div className="flex shrink-0">
      <Button
        ref={main}
        look={look}
        className="h-7! rounded-r-none! px-2.5!"
        onClick={() => begin(next ?? steps.commit)}
      >
        {(next ?? steps.commit).label}
      </Button>
      <Menu.Root modal={false}>
        <Menu.Trigger asChild>
          <Button
            look={look}
            aria-label={t`Commit, push or pull request`}
            className={`h-7! w-6.5 rounded-l-none! px-0! ${next ? "ml-px" : "border-l-0"}`}
          >
            <ChevronDown className="size-3.5" />
          </Button>
        </Menu.Trigger>
        <MenuPanel
          label={t`Commit, push or pull request`}
          align="end"
          className="min-w-44"
          onKeyDown={(event) => event.stopPropagation()}
          onCloseAutoFocus={(event) => {
            if (!chosen.current) return;
            event.preventDefault();
            main.current?.focus();
            begin(chosen.current);
            chosen.current = undefined;
          }}
        >
          {Object.values(steps).map((each) => (
            <Menu.Item
              key={each.label}
              className="option"
              onSelect={() => {
                chosen.current = each;
              }}
            >
              <each.Icon /> {each.label}…
            </Menu.Item>
          ))}
        </MenuPanel>
      </Menu.Root>
      {step &&
        (data ? (
          <step.Dialog {...dialog} state={data} />
        ) : (
          <StepDialog {...dialog} title={step.label} description={sayError(error)} />
        ))}
    </div>
  );
}
