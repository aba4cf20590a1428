import type { Agent } from "@patchbay/contract";
import { folderName } from "../ui/format.ts";

export interface FolderGroup {
  workspace: string;
  name: string;
  agents: Agent[];
}

/** The folder that the person opened for this chat, which a worktree is only a copy of. */
export function homeOf(agent: Agent): string {
  return agent.worktree?.repository ?? agent.workspace;
}

const lastUsedFirst = (a: Agent, b: Agent) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt);

export const waitingFirst = (a: Agent, b: Agent) =>
  Number(b.status === "waiting") - Number(a.status === "waiting") || lastUsedFirst(a, b);

/** A folder stands where its first chat would. Folders of one name show their parents. */
export function groupByFolder(agents: Iterable<Agent>, order = lastUsedFirst): FolderGroup[] {
  const groups = [...Map.groupBy([...agents].sort(order), homeOf)];
  const byName = Map.groupBy(groups, ([workspace]) => folderName(workspace));
  return groups.map(([workspace, members]) => {
    const name = folderName(workspace);
    const unique = byName.get(name)?.length === 1;
    return { workspace, name: unique ? name : workspace.split(/[\\/]/).slice(-2).join("/"), agents: members };
  });
}

/** Those that need an answer, in the sidebar's order. */
export function waitingChats(agents: Iterable<Agent>): Agent[] {
  return groupByFolder(agents, waitingFirst).flatMap((group) =>
    group.agents.filter(({ status }) => status === "waiting"),
  );
}
