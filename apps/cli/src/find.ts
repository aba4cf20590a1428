import { type Api, limits, messageOf, type RegistrySearch } from "@patchbay/contract";
import { withHost } from "./connect.ts";
import { inert, print, printJson, progress } from "./terminal.ts";

const day = 24 * 3_600_000;

export async function fetchRegistry(
  api: Api,
  address: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  if (address) progress(`Fetching ${address}…`);
  const { servers, unreadable } = await api.registry.refresh(undefined, { signal });
  progress(
    `Servers in the registry: ${servers}.${unreadable > 0 ? ` Entries that could not be read: ${unreadable}.` : ""}`,
  );
}

/** The first search fetches the registry. Later ones read the copy, unless `refresh` is set. */
export function searchServers(
  words: string[],
  { refresh, json, limit }: { refresh?: boolean; json?: boolean; limit?: number },
): Promise<void> {
  return withHost(async ({ api, interrupted }) => {
    const search = () =>
      api.registry.search({ query: words.join(" "), limit: limit && Math.min(limit, limits.page) });
    let found = await search();
    if (refresh || !found.copy) {
      const failure = await fetchRegistry(api, found.address, interrupted).catch(messageOf);
      interrupted.throwIfAborted();
      found = await search();
      if (failure)
        progress(`${failure}\nSearched the catalog${found.copy ? " and the earlier copy" : " alone"}.`);
      if (failure && (refresh || found.integrations.length === 0)) process.exitCode = 1;
    }
    const catalog = (await api.integrations.list()).integrations.filter(({ id }) =>
      found.integrations.includes(id),
    );
    if (json) return printJson({ ...found, integrations: catalog });

    const lines = [
      ...catalog.map(({ id, description, installed }) => [
        `${id} (catalog${installed ? ", installed" : ""})`,
        description,
      ]),
      ...found.servers.map(({ name, title, version, description, deprecated }) => [
        `${name} ${version}${deprecated ? " (deprecated)" : ""}`,
        [title, description].filter(Boolean).join(": "),
      ]),
    ];
    print(inert(lines.map((each) => each.join("\n  ")).join("\n")) || "No server matches.");
    for (const hint of hintsFor(found)) progress(hint);
  });
}

function hintsFor({ integrations, servers, total, copy }: RegistrySearch): string[] {
  const stale = copy && Date.now() - Date.parse(copy.fetchedAt) > day;
  return [
    total > servers.length && `These are ${servers.length} of ${total}. Add a word, or raise --limit.`,
    integrations.length > 0 && "To add one from the catalog: patchbay mcp add NAME",
    servers.length > 0 && "To install one from the registry: patchbay mcp install NAME",
    stale && `The copy is from ${copy.fetchedAt.slice(0, 10)}. --refresh brings it up to date.`,
  ].filter((hint) => typeof hint === "string");
}
