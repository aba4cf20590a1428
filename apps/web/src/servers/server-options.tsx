import { t } from "@lingui/core/macro";
import { choiceOf, type Server, type ServerDetail } from "@patchbay/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft } from "lucide-react";
import { useId } from "react";
import type { Chat } from "../state/chat.ts";
import type { SettingsPlace } from "../state/navigation.ts";
import { useServices } from "../state/services.ts";
import { useObservable } from "../state/use-observable.ts";
import { useWhere } from "../state/use-workspace.ts";
import { Button } from "../ui/button.tsx";
import { NextTurnNote } from "../ui/popover.tsx";
import { Failed, Loading } from "../ui/states.tsx";
import { StatusWords } from "../ui/status-words.tsx";
import { Switch } from "../ui/switch.tsx";
import { rowOf } from "./rows.ts";
import { SignInChoice } from "./sign-in-choice.tsx";
import { ToolSwitches } from "./tool-switches.tsx";

interface Props {
  chat: Chat;
  server: Pick<Server, "id" | "label">;
  onBack(): void;
  leaveFor(place: SettingsPlace): void;
}

/** What is behind a row's chevron: how this chat uses the server. */
export function ServerOptions({ chat, server: { id, label }, onBack, leaveFor }: Props) {
  const { api, navigation } = useServices();
  const agentId = useObservable(navigation.chat) ?? undefined;
  const { selection } = chat;
  const where = useWhere();
  const choice = choiceOf(chat.selection.serverChoices, id);
  const {
    data: server,
    error,
    refetch,
  } = useQuery({
    queryKey: ["servers", "chosen", where, id, agentId, selection],
    queryFn: async () => (await api.servers.get({ id, ...where, agentId, selection })).server,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <>
      <div className="flex shrink-0 items-center gap-1 border-b py-1.5 pr-3 pl-1.5">
        <Button look="icon" autoFocus aria-label={t`Back to all servers`} onClick={onBack}>
          <ChevronLeft />
        </Button>
        <div className="min-w-0 flex-1">
          <h2 className="truncate font-medium">{label}</h2>
          {server && <StatusWords status={rowOf(server)} />}
        </div>
        <Button look="link" onClick={() => leaveFor({ page: "integrations", view: "server", server: id })}>
          {t`Settings`}
        </Button>
      </div>
      {error && <Failed what={t`Could not read this server.`} error={error} retry={refetch} />}
      {!server && !error && <Loading>{t`Reading the server…`}</Loading>}
      {server && (
        <>
          <div className="shrink-0 space-y-2.5 border-b px-3 py-2.5">
            <SignInChoice
              server={server}
              value={choice.signIn}
              onChange={(signIn) => chat.choose({ server: id, signIn })}
            />
            <ReadOnly
              server={server}
              on={choice.readOnly ?? false}
              onChange={(readOnly) => chat.choose({ server: id, readOnly })}
            />
          </div>
          <ToolSwitches server={server} choice={choice} onChange={chat.choose} />
        </>
      )}
      <NextTurnNote />
    </>
  );
}

function ReadOnly({
  server,
  on,
  onChange,
}: {
  server: ServerDetail;
  on: boolean;
  onChange(on: boolean): void;
}) {
  const id = useId();
  return (
    <div className="flex items-center gap-4">
      <div className="flex-1">
        <p className="font-medium">{t`Read-only`}</p>
        <p id={id} className="text-muted text-xs">
          {server.readOnlyBy === "endpoint"
            ? t`Uses the service's own read-only endpoint.`
            : t`Only tools that declare themselves read-only.`}
        </p>
      </div>
      <Switch aria-label={t`Read-only`} aria-describedby={id} checked={on} onCheckedChange={onChange} />
    </div>
  );
}
