import type { Agent } from "@patchbay/contract";
import { GitBranch } from "lucide-react";
import { useEffect } from "react";
import { useFolder } from "../app/queries.ts";
import { useServices } from "../app/services.ts";
import { Button } from "../ui/button.tsx";
import { toastFailure } from "../ui/toast.ts";

export function Header({ title, workspace, agent }: { title: string; workspace?: string; agent?: Agent }) {
  const { agents } = useServices();
  const { data: folder, refetch } = useFolder(workspace);
  const idle = agent?.status === "idle";

  // A turn, or the person in their terminal, may have changed the branch.
  useEffect(() => {
    if (!workspace) return;
    const readAgain = () => void refetch({ cancelRefetch: false });
    if (idle) readAgain();
    window.addEventListener("focus", readAgain);
    return () => window.removeEventListener("focus", readAgain);
  }, [workspace, idle, refetch]);

  useEffect(() => {
    document.title = agent ? `${title} · Patchbay` : "Patchbay";
  }, [agent, title]);

  return (
    <header className="flex h-11.5 shrink-0 items-center gap-4 border-b px-4">
      <h1 title={workspace} className="truncate font-medium">
        {title}
      </h1>
      {folder?.branch && (
        <p className="flex min-w-16 max-w-64 items-center gap-1.25 text-muted">
          <GitBranch className="size-3.25" />
          <span className="sr-only">Branch</span>
          <span className="truncate">{folder.branch}</span>
        </p>
      )}
      {agent?.archived && (
        <Button
          className="ml-auto"
          onClick={() =>
            agents.change(agent.id, { archived: false }).catch(toastFailure("Could not restore the chat"))
          }
        >
          Restore from archive
        </Button>
      )}
    </header>
  );
}
