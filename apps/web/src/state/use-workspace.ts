import { type Agent, builtinEngine, type EngineName } from "@patchbay/contract";
import { groupByFolder } from "./folder-groups.ts";
import { externalEngineOf } from "./model-ref.ts";
import { useSettings } from "./queries.ts";
import { useServices } from "./services.ts";
import { useObservable, useSelected } from "./use-observable.ts";

const latestFolder = (agents: ReadonlyMap<string, Agent>) => groupByFolder(agents.values())[0]?.workspace;

/** The folder of the selected chat. A draft chat with none chosen takes that of the latest chat. */
export function useWorkspace(): string | undefined {
  const { agents, drafts, navigation } = useServices();
  const id = useObservable(navigation.chat);
  const chosen = useSelected(drafts.chat, (draft) => draft.workspace);
  return useSelected(agents, (all) => (id ? all.get(id)?.workspace : (chosen ?? latestFolder(all))));
}

/** The selected chat's engine, unless that is the built-in one. A draft chat's follows from its model. */
export function useExternalEngine(): EngineName | undefined {
  const { agents, drafts, navigation } = useServices();
  const id = useObservable(navigation.chat);
  const engine = useSelected(agents, (all) => (id ? all.get(id)?.engine : undefined));
  const chosen = useObservable(drafts.chat);
  const settings = useSettings().data;
  if (id) return engine === builtinEngine ? undefined : engine;
  return externalEngineOf(chosen, settings)?.name;
}

export interface Where {
  workspace?: string;
  engine?: EngineName;
}

/** What decides which servers the selected chat is offered. */
export function useWhere(): Where {
  return { workspace: useWorkspace(), engine: useExternalEngine() };
}
