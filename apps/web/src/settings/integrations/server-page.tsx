import { t } from "@lingui/core/macro";
import { removedKeptDays as days, type ServerDetail, sourceLabels } from "@patchbay/contract";
import { useState } from "react";
import { Page, PartFailed } from "../../layout/page.tsx";
import { useServer } from "../../servers/integration-queries.ts";
import { originOf, rowOf } from "../../servers/rows.ts";
import { SignIn } from "../../servers/sign-in.tsx";
import { useSettings } from "../../state/queries.ts";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { useWhere } from "../../state/use-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Mark } from "../../ui/mark.tsx";
import { Loading, Refusal } from "../../ui/states.tsx";
import { StatusWords } from "../../ui/status-words.tsx";
import { Shadowed, Trust } from "./origin.tsx";
import { ServerContents } from "./server-contents.tsx";
import { ServerSecrets } from "./server-secrets.tsx";

export function ServerPage({ id }: { id: string }) {
  const { data: server, error, refetch } = useServer(id);
  return (
    <Page title={server?.label ?? id} inIntegrations>
      {error && <PartFailed what={t`Could not read this server.`} error={error} retry={refetch} />}
      {!server && !error && <Loading>{t`Reading the server…`}</Loading>}
      {server && (
        <>
          <Summary server={server} />
          <Trust server={server} />
          <SignIn server={server} />
          <ServerSecrets server={server} />
          <Shadowed server={server} />
          {server.installed && server.state !== "untrusted" && <ServerContents server={server} />}
        </>
      )}
    </Page>
  );
}

const bundleFolder = /[/\\]data[/\\]bundles[/\\]/;

function Summary({ server }: { server: ServerDetail }) {
  const { api, navigation } = useServices();
  const where = useWhere();
  const off = useSettings().data?.mcpMode === "disabled";
  const { id, label, reason } = server;
  const [removing, setRemoving] = useState(false);
  const leave = () => navigation.openSettings({ page: "integrations" });
  const check = useChange((restart: boolean) => api.servers.check({ id, ...where, restart }));
  const remove = useChange(() => api.servers.remove({ id }).then(leave));
  const hide = useChange(() => api.integrations.hide({ id, hidden: true }).then(leave));
  const row = rowOf(server);
  const bundled = server.definition?.type === "stdio" && bundleFolder.test(server.definition.cwd ?? "");
  const failing = server.state === "error";
  const status = off
    ? { words: t`MCP is off` }
    : check.isPending
      ? { words: check.variables ? t`Restarting…` : t`Testing…` }
      : { ...row, detail: failing ? undefined : (row.detail ?? reason) };

  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-center gap-3">
        <span className="card grid size-10 shrink-0 place-items-center *:size-5">
          <Mark brand={server.integration} />
        </span>
        <div className="min-w-32 flex-1">
          <p className="truncate font-medium text-base">{label}</p>
          <div role="status">
            <StatusWords status={status} whole />
          </div>
        </div>
        {server.installed ? (
          <div className="flex gap-2">
            {!off && server.state !== "unavailable" && server.state !== "untrusted" && (
              <>
                <Button busy={check.isPending} onClick={() => check.mutate(false)}>
                  {t`Test`}
                </Button>
                <Button busy={check.isPending} onClick={() => check.mutate(true)}>
                  {t`Restart`}
                </Button>
              </>
            )}
            {!server.origin && (
              <>
                <Button
                  onClick={() => navigation.openSettings({ page: "integrations", view: "edit", server: id })}
                >
                  {t`Edit`}
                </Button>
                <Button onClick={() => setRemoving(true)}>{t`Remove`}</Button>
              </>
            )}
          </div>
        ) : (
          <Button busy={hide.isPending} onClick={() => hide.mutate()}>
            {t`Hide from chats`}
          </Button>
        )}
      </div>
      {failing && reason && (
        <p className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-danger/10 px-3 py-2">{reason}</p>
      )}
      <Refusal error={check.error ?? hide.error} />
      <Facts server={server} />
      {server.origin && (
        <p className="text-muted text-xs">
          {t`Change or remove it in ${sourceLabels[server.origin.source]}. Patchbay only reads that file.`}
        </p>
      )}
      {removing && (
        <Confirm
          title={t`Remove ${label}?`}
          description={[
            t`Its definition is deleted from mcp.json, and no chat has it from the next turn.`,
            server.secrets && t`Its secrets are deleted too.`,
            bundled
              ? t`You can restore it and its files from Recently removed.`
              : t`You can restore it from Settings › Recently removed for ${days} days.`,
          ]
            .filter(Boolean)
            .join(" ")}
          action={t`Remove`}
          onConfirm={remove.mutateAsync}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}

function Facts({ server: { definition, file, origin, protocolVersion } }: { server: ServerDetail }) {
  const quoted = (word: string) => (/^\S+$/.test(word) ? word : JSON.stringify(word));
  const facts = [
    definition?.type === "stdio"
      ? [t`Command`, [definition.command, ...(definition.args ?? [])].map(quoted).join(" ")]
      : [t`Address`, definition?.url],
    [t`Origin`, origin && originOf(origin)],
    [t`Defined in`, file],
    [t`Protocol`, protocolVersion],
  ].filter(([, value]) => value);
  return (
    <dl className="space-y-1 text-xs empty:hidden">
      {facts.map(([term, value]) => (
        <div key={term} className="flex">
          <dt className="w-22 shrink-0 text-muted">{term}</dt>
          <dd className="wrap-anywhere font-mono">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
