import { plural, t } from "@lingui/core/macro";
import type { RegistrySearch, RegistryServer } from "@patchbay/contract";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { i18n } from "#i18n";
import { ListRow, PartFailed, Section } from "../../../layout/page.tsx";
import { useServices } from "../../../state/services.ts";
import { Button } from "../../../ui/button.tsx";
import { SearchRow } from "../../../ui/field.tsx";
import { Empty, Failed, Spinner } from "../../../ui/states.tsx";
import { ChooseBundle } from "./bundle-drop.tsx";
import { InstallDialog } from "./install-dialog.tsx";

const PAGE = 20;
const MOST = 200;

interface Props {
  query: string;
  onQuery(query: string): void;
  /** The rows of the catalog's matches, which come first. */
  catalogRows(ids: string[]): ReactNode[];
}

/** Typing searches the host's copy. Only the button contacts the registry. */
export function FindSection({ query, onQuery, catalogRows }: Props) {
  const { api, readAgain } = useServices();
  const [limit, setLimit] = useState(PAGE);
  const [installing, setInstalling] = useState<RegistryServer>();
  const refresh = useMutation({
    mutationFn: () => api.registry.refresh(),
    onSettled: () => readAgain("integrations"),
  });
  const words = query.trim();
  const { data, error, refetch } = useQuery({
    queryKey: ["integrations", "search", words, limit],
    queryFn: ({ signal }) => api.registry.search({ query: words, limit }, { signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchInterval: ({ state }) => (refresh.isPending || state.data?.fetching !== undefined) && 1000,
  });
  // Only the host's owner installs servers.
  if (error && "code" in error && error.code === "FORBIDDEN") return null;

  const fetching = refresh.isPending || data?.fetching !== undefined;
  const known = words && data ? catalogRows(data.integrations) : [];
  const servers = (words && data?.servers) || [];
  return (
    <Section
      title={t`Find a server`}
      note={t`Anyone can publish to the registry. Install only what you trust.`}
      action={<ChooseBundle />}
    >
      <div className="card overflow-hidden">
        <SearchRow>
          <input
            type="search"
            className="[&::-webkit-search-cancel-button]:hidden"
            aria-label={t`Search servers`}
            placeholder={t`Search servers`}
            maxLength={200}
            spellCheck={false}
            value={query}
            onChange={({ target }) => {
              setLimit(PAGE);
              onQuery(target.value);
            }}
          />
        </SearchRow>
        <div className="border-b empty:hidden">
          {error && <PartFailed what={t`Could not search.`} error={error} retry={refetch} />}
          {words && data && known.length + servers.length === 0 && <Empty>{t`No server matches.`}</Empty>}
          {known.length + servers.length > 0 && (
            <ul className="divide-y">
              {known}
              {servers.map((server) => (
                <ServerRow key={server.name} server={server} onInstall={() => setInstalling(server)} />
              ))}
            </ul>
          )}
          {data && servers.length > 0 && data.total > servers.length && limit < MOST && (
            <div className="border-t px-3 py-1.5">
              <Button look="link" onClick={() => setLimit(limit + PAGE)}>{t`Show more`}</Button>
            </div>
          )}
        </div>
        {refresh.error && (
          <div className="border-b">
            <Failed what={t`Could not fetch the registry.`} error={refresh.error} />
          </div>
        )}
        <div className="flex min-h-11.5 items-center justify-between gap-3 px-3 py-2">
          <p role="status" className="wrap-anywhere flex items-center gap-2 text-muted text-xs">
            {fetching && <Spinner />}
            {data && standing(data, fetching)}
          </p>
          <Button look={data?.copy ? "quiet" : "secondary"} busy={fetching} onClick={() => refresh.mutate()}>
            {data?.copy ? t`Refresh` : t`Fetch the registry`}
          </Button>
        </div>
      </div>
      {installing && (
        <InstallDialog
          title={installing.title ?? installing.name}
          source={{ server: installing.name }}
          onClose={() => setInstalling(undefined)}
        />
      )}
    </Section>
  );
}

function standing({ copy, address, fetching: read = 0 }: RegistrySearch, fetching: boolean): string {
  const host = URL.parse(address ?? "")?.host ?? "";
  if (fetching) return `${t`Fetching from ${host}…`} ${read > 0 ? i18n.number(read) : ""}`;
  if (!copy) return host && t`Searching the catalog only. Fetch ${host} to find more.`;
  const count = copy.servers;
  const time = new Date(copy.fetchedAt).toLocaleString(i18n.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return [plural(count, { one: "# server", other: "# servers" }), host, time].join(" · ");
}

function ServerRow({ server, onInstall }: { server: RegistryServer; onInstall(): void }) {
  const { name, title, description, version, deprecated } = server;
  const label = name;
  return (
    <ListRow
      name={
        <>
          {title ?? name.split("/").at(-1)}
          {deprecated && <span className="ml-2 font-normal text-warn text-xs">{t`Deprecated`}</span>}
        </>
      }
      words={
        <>
          <p>{description}</p>
          <code className="text-[0.6875rem]">
            {name} {version}
          </code>
        </>
      }
    >
      <Button aria-haspopup="dialog" aria-label={t`Install ${label}`} onClick={onInstall}>
        {t`Install`}
      </Button>
    </ListRow>
  );
}
