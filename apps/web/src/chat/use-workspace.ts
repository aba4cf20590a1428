import type { Agent } from "@patchbay/contract";
import { useServices } from "../app/services.ts";
import { useObservable, useSelected } from "../app/use-observable.ts";
import { groupByFolder } from "../sidebar/groups.ts";

const latestFolder = (agents: ReadonlyMap<string, Agent>) => groupByFolder(agents.values())[0]?.workspace;

/** The folder of the selected chat. A draft chat with none chosen takes that of the latest chat. */
export function useWorkspace(): string | undefined {
  const { agents, drafts, navigation } = useServices();
  const id = useObservable(navigation.chat);
  const chosen = useSelected(drafts.chat, (draft) => draft.workspace);
  return useSelected(agents, (all) => (id ? all.get(id)?.workspace : (chosen ?? latestFolder(all))));
}
