import type { Finder } from "@patchbay/mcp/finder";
import type { Removed } from "@patchbay/workspace";
import { z } from "zod";

export interface RemovedBundlesOptions {
  removed: Removed;
  finder: { get(): Promise<Finder> };
  onConfigurationChange(): void;
}

const Note = z.object({ name: z.string(), entry: z.unknown(), folders: z.array(z.string()) });

/** A server may keep data in its bundle's folder. So that stays where it is while the server is in "Recently removed". */
export function removedBundles({ removed, finder, onConfigurationChange }: RemovedBundlesOptions) {
  const noteOf = async (id: string) => Note.parse((await removed.get(id)).note);

  return {
    /** Only a server that runs from a bundle is kept. */
    async keep(server: string): Promise<void> {
      const note = await (await finder.get()).bundled(server);
      const [folder] = note?.folders ?? [];
      if (note && folder)
        await removed.keep({ cause: "removed-server", title: note.name, folder, names: [], more: { note } });
    },

    async restore(id: string): Promise<void> {
      const { name, entry } = await noteOf(id);
      await (await finder.get()).putBack(name, entry);
      onConfigurationChange();
    },

    /** Deletes the folders that nothing else has a use for. */
    async forget(id: string): Promise<void> {
      const others = (await removed.list()).filter(
        (each) => each.cause === "removed-server" && each.id !== id,
      );
      const held = (await Promise.all(others.map((each) => noteOf(each.id)))).flatMap(
        ({ folders }) => folders,
      );
      const { folders } = await noteOf(id);
      await (await finder.get()).dropUnused(folders.filter((folder) => !held.includes(folder)));
    },
  };
}
