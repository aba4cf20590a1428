import { t } from "@lingui/core/macro";
import { Check, Folder, FolderOpen, Sparkles } from "lucide-react";
import { useState } from "react";
import { isTool, useToolSetups } from "../setup/queries.ts";
import { ToolCard } from "../setup/tool-card.tsx";
import { runCommand } from "../state/commands.ts";
import { groupByFolder } from "../state/folder-groups.ts";
import { useFolder, useSettings } from "../state/queries.ts";
import { useServices } from "../state/services.ts";
import { useObservable, useSelected } from "../state/use-observable.ts";
import { useExternalEngine } from "../state/use-workspace.ts";
import { Button } from "../ui/button.tsx";
import { folderName } from "../ui/format.ts";
import { Problems, Refusal, Screen } from "../ui/states.tsx";
import { WorktreeChoice } from "../worktree/worktree-choice.tsx";
import { PickUp } from "./pick-up.tsx";

const RECENT_FOLDERS = 5;

/** What a draft chat shows in place of a transcript. */
export function Welcome({ workspace }: { workspace?: string }) {
  const services = useServices();
  const { navigation } = services;
  const settings = useSettings().data;
  const engine = useExternalEngine();
  const folder = useFolder(workspace);
  const used = groupByFolder(useObservable(services.agents).values())
    .slice(0, RECENT_FOLDERS)
    .map((group) => group.workspace);
  const folders = workspace && !used.includes(workspace) ? [workspace, ...used] : used;
  const below = (
    <>
      <FoundOnFirstRun />
      <Problems problems={settings?.problems} className="w-full text-left" />
    </>
  );

  if (settings?.providers.length === 0 && !engine) {
    return (
      <Screen icon={<Sparkles />} title={t`Welcome to Patchbay`}>
        <p className="text-balance text-muted">
          {t`The agent needs a model. Bring a key for Anthropic, OpenAI, Google or OpenRouter, or use one that runs on this computer. Claude Code, Codex, opencode and Gemini CLI are in the model menu below.`}
        </p>
        <Button look="primary" className="mt-1" onClick={() => navigation.openSettings({ page: "models" })}>
          {t`Set up a model`}
        </Button>
        {workspace && <PickUp workspace={workspace} />}
        {below}
      </Screen>
    );
  }

  return (
    <Screen
      icon={<FolderOpen />}
      title={workspace ? t`What should we do in ${folderName(workspace)}?` : t`Choose a folder to work in`}
    >
      {!workspace && (
        <p className="text-balance text-muted">{t`The agent reads, edits and runs commands in the folder that you open.`}</p>
      )}
      {folders.length > 0 && (
        <ul aria-label={t`Recent folders`} className="card mt-1 w-full p-1">
          {folders.map((path) => (
            <li key={path}>
              <button
                type="button"
                title={path}
                aria-pressed={path === workspace}
                className="flex h-8 w-full items-center gap-2 rounded-lg px-2 text-left hover:bg-subtle"
                onClick={() => navigation.newChat(path)}
              >
                <Folder className="size-3.75 text-muted" />
                <span className="max-w-3/5 shrink-0 truncate">{folderName(path)}</span>
                <span className="flex-1 truncate text-muted text-xs">{path}</span>
                {path === workspace && <Check className="text-accent" />}
              </button>
            </li>
          ))}
        </ul>
      )}
      {workspace && <WorktreeChoice workspace={workspace} />}
      <Refusal error={folder.error} className="text-left" />
      <Button
        look={workspace ? "secondary" : "primary"}
        className="mt-1"
        onClick={() => runCommand(services, "open-folder")}
      >
        {t`Open folder…`}
      </Button>
      {workspace && <PickUp workspace={workspace} />}
      {below}
    </Screen>
  );
}

/** Until the first chat. After that, Settings and the MCP popover offer the same. */
function FoundOnFirstRun() {
  const { agents, agentList } = useServices();
  const first = useSelected(agents, (all) => all.size === 0);
  const listed = useSelected(agentList, (list) => !list.loading);
  const found = useToolSetups().data?.filter((tool) => isTool(tool) && tool.came.length > 0);
  // The list is read again after an import, which must not take the rows from under the pointer.
  const [wasListed, setWasListed] = useState(listed);
  if (listed && !wasListed) setWasListed(true);
  if (!first || !wasListed || !found?.length) return null;
  return (
    <section aria-label={t`Found in other tools`} className="mt-5 w-full space-y-2 text-left">
      <h3 className="px-1 font-medium text-muted text-xs">{t`Bring the set-up that you already have`}</h3>
      <ul className="card divide-y">
        {found.map((tool) => (
          <ToolCard key={tool.source} tool={tool} />
        ))}
      </ul>
    </section>
  );
}
