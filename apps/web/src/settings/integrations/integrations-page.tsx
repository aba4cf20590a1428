import { t } from "@lingui/core/macro";
import { type Integration, McpMode, type Server, sourceLabels } from "@patchbay/contract";
import { ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { i18n } from "#i18n";
import { sayError, sayField } from "../../i18n/say.ts";
import { ListRow, Page, PartFailed, Section } from "../../layout/page.tsx";
import { SourceRow } from "../../servers/found-sources.tsx";
import { useAfterSaving, useIntegrations } from "../../servers/integration-queries.ts";
import { useServers } from "../../servers/queries.ts";
import { rowOf } from "../../servers/rows.ts";
import { useSources } from "../../setup/queries.ts";
import { useSettings } from "../../state/queries.ts";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { useWhere } from "../../state/use-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { SelectField } from "../../ui/field.tsx";
import { Empty, Loading, Problems } from "../../ui/states.tsx";
import { StatusWords } from "../../ui/status-words.tsx";
import { toastFailure } from "../../ui/toast.ts";
import { BundleDrop } from "./find/bundle-drop.tsx";
import { FindSection } from "./find/find-section.tsx";

const anyOf = new Intl.ListFormat(i18n.locale, { type: "disjunction" });

export function IntegrationsPage() {
  const { navigation } = useServices();
  const servers = useServers();
  const catalog = useIntegrations();
  const settings = useSettings().data;
  const [query, setQuery] = useState("");
  const installed = servers.data?.servers.filter((server) => server.installed);
  const offered = catalog.data?.filter((entry) => !entry.installed);
  const problems = [...(settings?.problems ?? []), ...(servers.data?.problems ?? [])];
  const mode = settings?.mcpMode ?? servers.data?.mode;

  return (
    <Page title={t`Integrations`}>
      {mode && <ModeSelect mode={mode} />}
      <Problems problems={[...new Map(problems.map((each) => [each.file + each.message, each])).values()]} />
      <Section
        title={t`Your servers`}
        note={t`Each is on in every chat until you switch it off there.`}
        action={
          <Button onClick={() => navigation.openSettings({ page: "integrations", view: "add" })}>
            <Plus className="size-3.5" /> {t`Add server`}
          </Button>
        }
      >
        <div className="card overflow-hidden has-[>:only-child:empty]:hidden">
          {servers.isPending && <Loading>{t`Reading servers…`}</Loading>}
          {servers.error && (
            <PartFailed what={t`Could not read MCP servers.`} error={servers.error} retry={servers.refetch} />
          )}
          {installed?.length === 0 && (
            <Empty>{t`No servers yet. Add your own, or install one from the catalog.`}</Empty>
          )}
          <ul className="divide-y *:hover:bg-subtle">
            {installed?.map((server) => (
              <InstalledRow key={server.id} server={server} off={mode === "disabled"} />
            ))}
          </ul>
        </div>
      </Section>
      <FindSection
        query={query}
        onQuery={setQuery}
        catalogRows={(ids) =>
          (catalog.data ?? [])
            .filter(({ id }) => ids.includes(id))
            .map((entry) => <CatalogRow key={entry.id} entry={entry} />)
        }
      />
      <BundleDrop />
      <Sources />
      {!query.trim() && (
        <Section title={t`Catalog`}>
          <div className="card has-[>:only-child:empty]:hidden">
            {catalog.isPending && <Loading>{t`Reading the catalog…`}</Loading>}
            {catalog.error && (
              <PartFailed
                what={t`Could not read the catalog.`}
                error={catalog.error}
                retry={catalog.refetch}
              />
            )}
            {offered?.length === 0 && <Empty>{t`Everything in the catalog is installed.`}</Empty>}
            <ul className="divide-y">
              {offered?.map((entry) => (
                <CatalogRow key={entry.id} entry={entry} />
              ))}
            </ul>
          </div>
        </Section>
      )}
    </Page>
  );
}

function Sources() {
  const { api } = useServices();
  const where = useWhere();
  const sources = useSources();
  const refresh = useChange(
    () => api.servers.list({ ...where, refresh: true }),
    toastFailure(t`Could not look again`),
  );
  return (
    <Section
      title={t`Found in other tools`}
      note={t`Imported servers are offered to every chat, and follow that tool's files. Patchbay never writes to them.`}
      action={
        <Button look="quiet" busy={refresh.isPending} onClick={() => refresh.mutate()}>
          {t`Look again`}
        </Button>
      }
    >
      <div className="card has-[>:only-child:empty]:hidden">
        {sources.isPending && <Loading>{t`Looking…`}</Loading>}
        {sources.error && (
          <PartFailed
            what={t`Could not look in other tools.`}
            error={sources.error}
            retry={sources.refetch}
          />
        )}
        {sources.data?.length === 0 && (
          <Empty>{t`No servers in ${anyOf.format(Object.values(sourceLabels))}.`}</Empty>
        )}
        <ul className="divide-y">
          {sources.data?.map((source) => (
            <SourceRow key={source.id} source={source} />
          ))}
        </ul>
      </div>
    </Section>
  );
}

function ModeSelect({ mode }: { mode: McpMode }) {
  const { api } = useServices();
  const change = useChange((mcpMode: McpMode) => api.settings.update({ mcpMode }));
  return (
    <SelectField
      label={t`MCP mode`}
      className="mb-1 w-56"
      value={change.isPending ? change.variables : mode}
      error={change.error ? sayError(change.error) : undefined}
      onChange={(value) => change.mutate(McpMode.parse(value))}
      hint={
        <>
          <p>{t`Server Use Only saves tokens: the agent uses servers, but is not told how to create them.`}</p>
          <p>{t`Disabled starts no server and tells the model nothing of MCP. Chats keep their switches.`}</p>
        </>
      }
    >
      <option value="enabled">{t`Fully Enabled`}</option>
      <option value="server-use-only">{t`Server Use Only`}</option>
      <option value="disabled">{t`Disabled`}</option>
    </SelectField>
  );
}

function InstalledRow({ server, off }: { server: Server; off: boolean }) {
  const { navigation } = useServices();
  const row = rowOf(server);
  return (
    <ListRow
      brand={server.integration}
      name={
        <button
          type="button"
          className="text-left outline-none before:absolute before:inset-0.5 before:rounded-[10px] before:outline-accent focus-visible:before:outline-2"
          onClick={() => navigation.openServer(server.id)}
        >
          {server.label}
        </button>
      }
      words={
        <StatusWords
          status={
            off
              ? { words: t`MCP is off` }
              : { ...row, detail: row.detail ?? sayField(server.reason, server.reasonPhrase) }
          }
        />
      }
    >
      <ChevronRight className="text-muted" />
    </ListRow>
  );
}

function CatalogRow({ entry }: { entry: Integration }) {
  const { api } = useServices();
  const { id, label, hidden } = entry;
  const afterSaving = useAfterSaving();
  const install = useChange(
    () => api.integrations.install({ id }).then(() => afterSaving([id])),
    toastFailure(t`Could not install ${label}`),
  );
  const hide = useChange(
    () => api.integrations.hide({ id, hidden: !hidden }),
    toastFailure(t`Could not change ${label}`),
  );
  const words = (
    <>
      <p>{sayField(entry.description, entry.descriptionPhrase)}</p>
      {entry.unavailable ? (
        <p>{sayField(entry.unavailable, entry.unavailablePhrase)}</p>
      ) : (
        <code className="text-[0.6875rem]">{entry.target}</code>
      )}
    </>
  );
  return (
    <ListRow brand={id} name={label} words={words}>
      {!entry.installed && (entry.suggested || hidden) && (
        <Button
          look="quiet"
          aria-label={hidden ? t`Show ${label} in chats` : t`Hide ${label} in chats`}
          busy={hide.isPending}
          onClick={() => hide.mutate()}
        >
          {hidden ? t`Show` : t`Hide`}
        </Button>
      )}
      {entry.installed || entry.unavailable ? (
        <span className="shrink-0 text-muted text-xs">
          {entry.installed ? t`Installed` : t`Not available`}
        </span>
      ) : (
        <Button aria-label={t`Install ${label}`} busy={install.isPending} onClick={() => install.mutate()}>
          {t`Install`}
        </Button>
      )}
    </ListRow>
  );
}
