import { observable } from "@patchbay/client";
import { type ComponentType, type ReactNode, useSyncExternalStore } from "react";

const loaders: (() => Promise<void>)[] = [];
const loading = observable<{ done?: true; error?: unknown }>({});

/**
 * A component that the first paint does without, so that a launch reaches the composer before it runs this code.
 * Call it in a `later-parts.tsx`, which the build looks for. `standIn` keeps its place until then.
 * Not `lazy`, since React holds back what follows a fallback for 300 ms.
 */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn?: ReactNode,
): ComponentType<Props> {
  let Loaded: ComponentType<Props>;
  loaders.push(async () => {
    Loaded = await load();
  });
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each part, as its module loads
  return function Later(props) {
    const { done, error } = useSyncExternalStore(loading.subscribe, loading.get);
    if (error) throw error;
    return done ? <Loaded {...props} /> : standIn;
  };
}

/** They all appear in one render. */
export async function loadLaterParts(): Promise<void> {
  try {
    await Promise.all(loaders.map((load) => load()));
    loading.set({ done: true });
  } catch (error) {
    loading.set({ error });
  }
}
