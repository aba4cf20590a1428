import { shown } from "../names.ts";
import { workTreeChanges } from "../review/compare.ts";
import { openRepository } from "../review/repository.ts";
import type { Site } from "./as-person.ts";

/** The new path of each file that was renamed and not staged, by its old one. They are found as Changes finds them. */
export async function unstagedRenames(site: Site): Promise<Map<string, string>> {
  const repository = await openRepository(site.folder, site);
  const changes = repository ? (await workTreeChanges(repository)).changes : [];
  return new Map(
    changes.flatMap(({ status, before, name }) =>
      status === "renamed" && before ? [[shown(before.name), shown(name)]] : [],
    ),
  );
}
