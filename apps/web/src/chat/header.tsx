import { t } from "@lingui/core/macro";
import type { Agent } from "@patchbay/contract";
import { GitBranch } from "lucide-react";
import { useEffect } from "react";
import { ChangesButton } from "../changes/changes-button.tsx";
import { OpenInMenu } from "../editors/open-in-menu.tsx";
import { SideToggle } from "../layout/side.tsx";
import { PullRequestButton } from "../ship/pull-request-button.tsx";
import { useFolder } from "../state/queries.ts";
import { useServices } from "../state/services.ts";
import { useReadOnFocus } from "../state/use-read-on-focus.ts";
import { TerminalButton } from "../terminal/terminal-button.tsx";
import { Button } from "../ui/button.tsx";
import { toastFailure } from "../ui/toast.ts";
import { PortLinks } from "./port-links.tsx";

export function Header({ title, workspace, agent }: { title: string; workspace?: string; agent?: Agent }) {
  const { agents } = useServices();
  const { data: folder } = useFolder(workspace);
  useReadOnFocus("folder");
  const branch = folder?.branch ?? agent?.worktree?.branch;
  // A worktree's branch is in its row too, so a narrow header gives the room to the title.
  const inSidebar = agent?.worktree ? "max-[900px]:sr-only" : "";

  useEffect(() => {
    document.title = agent ? `${title} · Patchbay` : "Patchbay";
  }, [agent, title]);

  return (
    <header className="flex h-11.5 shrink-0 items-center gap-4 border-b px-4">
      <SideToggle />
      <h1 title={workspace} className="truncate font-medium">
        {title}
      </h1>
      {branch && (
        <p
          className={`flex min-w-16 max-w-96 items-center gap-1.25 text-muted ${agent?.worktree ? "max-[900px]:shrink-0" : ""}`}
        >
          <GitBranch className={`size-3.25 ${inSidebar}`} />
          <span className="sr-only">{t`Branch`}</span>
          <span className={`truncate ${inSidebar}`}>{branch}</span>
          {agent?.worktree?.base && (
            <span className="max-w-32 shrink-0 truncate max-[900px]:hidden">→ {agent.worktree.base}</span>
          )}
          {agent?.worktree && (
            <span title={agent.worktree.path} className="ml-1 rounded-md bg-subtle px-1.5 py-px text-xs">
              {t`worktree`}
            </span>
          )}
        </p>
      )}
      <span className="-ml-4 flex-1" />
      {agent?.ports && <PortLinks ports={agent.ports} />}
      {agent?.pullRequest && <PullRequestButton id={agent.id} pullRequest={agent.pullRequest} />}
      {agent?.archived && (
        <Button
          className="h-7!"
          onClick={() =>
            agents.change(agent.id, { archived: false }).catch(toastFailure(t`Could not restore the chat`))
          }
        >
          {t`Restore from archive`}
        </Button>
      )}
      {agent && <OpenInMenu workspace={agent.workspace} />}
      {agent && <TerminalButton id={agent.id} />}
      {agent && <ChangesButton id={agent.id} />}
    </header>
  );
}
