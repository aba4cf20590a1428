import type { Finder } from "@patchbay/mcp/finder";
import type { HomePaths } from "@patchbay/setup";
import type { Removed } from "@patchbay/workspace";
import { z } from "zod";

export interface RemovedServersOptions {
  paths: Pick<HomePaths, "home">;
  removed: Removed;
  finder: { get(): Promise<Finder> };
  onConfigurationChange(): void;
}

const Note = z.object({ name: z.string(), entry: z.unknown(), folders: z.array(z.string()) });

/** Servers' definitions in "Recently removed". A bundle's folder may hold its server's data, so it stays where it is for as long. */
export function removedServers({ paths, removed, finder, onConfigurationChange }: RemovedServersOptions) {
  const noteOf = async (id: string) => Note.parse((await removed.get(id)).note);

  return {
    async keep(server: string): Promise<void> {
      const note = await (await finder.get()).written(server);
      const [folder = paths.home] = note?.folders ?? [];
      if (note)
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
