import { plural, t } from "@lingui/core/macro";
import { choiceOf, isNew, isOn, type Server, serverCapability } from "@patchbay/contract";
import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useState } from "react";
import { isHeldByPlugin } from "../capabilities/standing.ts";
import type { Chat } from "../state/chat.ts";
import type { SettingsPlace } from "../state/navigation.ts";
import { useServices } from "../state/services.ts";
import { useWhere } from "../state/use-workspace.ts";
import { Button } from "../ui/button.tsx";
import { FILTER_ABOVE, FilterRow } from "../ui/filter-row.tsx";
import { NextTurnNote } from "../ui/popover.tsx";
import { Empty, Failed, Loading, Problems } from "../ui/states.tsx";
import { usePresets, useServers } from "./queries.ts";
import { orderRows, rowOf } from "./rows.ts";
import { ServerRow } from "./server-row.tsx";

interface Props {
  chat: Chat;
  leaveFor(place: SettingsPlace): void;
  /** By capability id, the figures that replace the rows' own. */
  savings?: ReadonlyMap<string, number | undefined>;
  onInspect(server: Server): void;
  /** The rows have come, which may be after the popover opened. */
  onRead(): void;
}

export function ServerList({ chat, savings, leaveFor, onInspect, onRead }: Props) {
  const { api, readAgain } = useServices();
  const where = useWhere();
  const presets = usePresets();
  const { data, error, refetch } = useServers(chat.selection.serverChoices);
  const servers = useSteadyOrder(data?.servers ?? []);
  const [filter, setFilter] = useState("");
  // The rows below the fold follow once the popover has been painted.
  const drawn = useDeferredValue(Number.POSITIVE_INFINITY, FILTER_ABOVE + 1);
  const isRead = data !== undefined && !chat.choicesUnknown;
  const tellRead = useEffectEvent(onRead);
  useEffect(() => {
    if (isRead) tellRead();
  }, [isRead]);

  if (!isRead) {
    const read = data ? presets : { error, refetch };
    return read.error ? (
      <Failed what={t`Could not read MCP servers.`} error={read.error} retry={read.refetch} />
    ) : (
      <Loading>{t`Reading servers…`}</Loading>
    );
  }

  const problems = (
    <Problems problems={data.problems} className="mx-2 mb-1.5 max-h-32 shrink-0 overflow-y-auto" />
  );
  const offer = (text: string, action: string, place: SettingsPlace) => (
    <Offer text={text}>
      <Button look="link" onClick={() => leaveFor(place)}>
        {action}
      </Button>
    </Offer>
  );
  if (data.mode === "disabled") {
    return (
      <>
        {problems}
        {offer(t`MCP is off. This chat keeps its switches for when it is back on.`, t`Change in Settings`, {
          page: "integrations",
        })}
      </>
    );
  }

  const check = (id: string) =>
    api.servers
      .check({
        id,
        ...where,
        serverChoices: chat.selection.serverChoices.length > 0 ? chat.selection.serverChoices : undefined,
      })
      .then(() => readAgain("servers"));
  const query = filter.trim().toLowerCase();
  const shown = servers.filter(({ id, label }) => `${label}\n${id}`.toLowerCase().includes(query));
  return (
    <>
      {error && (
        <div className="mx-2 mb-1.5 shrink-0 rounded-lg bg-subtle">
          <Failed what={t`These servers are shown as they were last read.`} error={error} retry={refetch} />
        </div>
      )}
      {problems}
      {(servers.length > FILTER_ABOVE || filter) && (
        <FilterRow label={t`Filter servers`} value={filter} onChange={setFilter} />
      )}
      <ul className="min-h-0 scroll-py-3 overflow-y-auto px-1 pb-1 empty:hidden [div+&]:pt-1">
        {shown.slice(0, drawn).map((server) => {
          const id = serverCapability(server.id);
          const on = isOn(chat.selection, id);
          const choice = choiceOf(chat.selection.serverChoices, server.id);
          const { enabled } = server;
          const row = rowOf({
            ...server,
            enabled: enabled && { ...enabled, tokens: savings?.get(id) ?? enabled.tokens },
          });
          const hasOptions = row.hasSwitch || choice.signIn || choice.readOnly || server.hasNamedSignIns;
          return (
            <ServerRow
              key={server.id}
              server={server}
              row={row}
              on={on}
              isNew={row.hasSwitch && isNew(chat.selection, id)}
              readOnly={choice.readOnly}
              pluginOff={isHeldByPlugin(chat.selection, id)}
              onSwitch={(on) => chat.setSwitch({ id, label: server.label }, on)}
              onOpen={hasOptions ? () => onInspect(server) : undefined}
              onCutOff={
                !on && chat.turnServers?.includes(server.id) ? () => chat.cutOff?.(server) : undefined
              }
              onConnect={() => leaveFor({ page: "integrations", view: "server", server: server.id })}
              onEdit={() => leaveFor({ page: "integrations", view: "edit", server: server.id })}
              onRetry={() => check(server.id)}
            />
          );
        })}
      </ul>
      {query && shown.length === 0 && <Empty>{t`No server matches.`}</Empty>}
      {!servers.some((server) => server.installed) &&
        (data.elsewhere?.length
          ? offer(
              plural(data.elsewhere.length, {
                one: "Found # server in your other tools.",
                other: "Found # servers in your other tools.",
              }),
              t`Import in Settings`,
              { page: "integrations" },
            )
          : offer(t`Servers give the agent more tools. None is added yet.`, t`Add a server`, {
              page: "integrations",
              view: "add",
            }))}
      <NextTurnNote />
    </>
  );
}

function Offer({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className="flex shrink-0 items-center justify-between gap-4 px-3 pt-1 pb-3">
      <p className="text-muted text-xs">{text}</p>
      {children}
    </div>
  );
}

/** The order is settled when the popover opens, so that no row moves from under the pointer. */
function useSteadyOrder(servers: readonly Server[]): Server[] {
  const [shown, setShown] = useState<string[]>([]);
  const ordered = orderRows(servers, shown);
  const added = ordered.map(({ id }) => id).filter((id) => !shown.includes(id));
  if (added.length > 0) setShown([...shown, ...added]);
  return ordered;
}
