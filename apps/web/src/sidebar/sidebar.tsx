import { plural, t } from "@lingui/core/macro";
import { Archive, ArrowLeft, MessageCircleQuestion, Search, Settings, SquarePen } from "lucide-react";
import { useState } from "react";
import { Side, SideButton } from "../layout/side.tsx";
import { type AppCommand, runCommand, shortcutOf } from "../state/commands.ts";
import { groupByFolder, waitingFirst } from "../state/folder-groups.ts";
import { useServices } from "../state/services.ts";
import { useObservable, useSelected } from "../state/use-observable.ts";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { useNow } from "../ui/use-now.ts";
import { ChatRow } from "./chat-row.tsx";

export function Sidebar() {
  const services = useServices();
  const [archived, setArchived] = useState(false);
  const anyArchived = useSelected(services.agents, (all) =>
    [...all.values()].some((agent) => agent.archived),
  );

  function newChat() {
    setArchived(false);
    runCommand(services, "new-chat");
  }

  return (
    <Side as="aside">
      <div className="px-2 pt-3">
        <SideButton onClick={newChat}>
          <SquarePen /> {t`New chat`}
          <Shortcut command="new-chat" />
        </SideButton>
        <SideButton onClick={() => runCommand(services, "search")}>
          <Search /> {t`Search`}
          <Shortcut command="search" />
        </SideButton>
      </div>
      <ChatList archived={archived} />
      <div className="px-2 pt-1 pb-3">
        <Waiting />
        {(archived || anyArchived) && (
          <SideButton onClick={() => setArchived(!archived)}>
            {archived ? <ArrowLeft /> : <Archive />} {archived ? t`Active chats` : t`Archived`}
          </SideButton>
        )}
        <SideButton onClick={() => runCommand(services, "open-settings")}>
          <Settings /> {t`Settings`}
        </SideButton>
      </div>
    </Side>
  );
}

function Waiting() {
  const services = useServices();
  const count = useSelected(
    services.agents,
    (all) => [...all.values()].filter(({ status }) => status === "waiting").length,
  );
  if (count === 0) return null;
  return (
    <SideButton className="font-medium text-warn" onClick={() => runCommand(services, "next-waiting")}>
      <MessageCircleQuestion /> {plural(count, { one: "# chat waits", other: "# chats wait" })}
      <Shortcut command="next-waiting" />
    </SideButton>
  );
}

function Shortcut({ command }: { command: AppCommand }) {
  return (
    <span aria-hidden="true" className="ml-auto shrink-0 font-normal text-muted text-xs">
      {shortcutOf(useServices(), command)}
    </span>
  );
}

function ChatList({ archived }: { archived: boolean }) {
  const { agents, agentList, navigation } = useServices();
  const all = useObservable(agents);
  const list = useObservable(agentList);
  const selected = useObservable(navigation.chat);
  const now = useNow(30_000);
  const groups = groupByFolder(
    [...all.values()].filter((agent) => agent.archived === archived),
    waitingFirst,
  );

  return (
    <nav aria-label={t`Chats`} className="min-h-0 flex-1 overflow-y-auto px-2 pb-2">
      {archived && <p className="mt-3.5 px-2 font-medium">{t`Archived chats`}</p>}
      {groups.map((group) => (
        <div key={group.workspace} className="mt-3.5">
          <h2 title={group.workspace} className="mb-1.25 truncate px-2 font-medium text-muted text-xs">
            {group.name}
          </h2>
          <ul>
            {group.agents.map((agent) => (
              <ChatRow key={agent.id} agent={agent} selected={agent.id === selected} now={now} />
            ))}
          </ul>
        </div>
      ))}
      <div className="mt-1 *:px-2">
        {list.error ? (
          <Failed what={t`Could not read your chats.`} error={list.error} retry={agentList.refresh} />
        ) : list.hasMore ? (
          <SideButton className="text-muted" onClick={agentList.readMore}>
            {t`Show older chats`}
          </SideButton>
        ) : groups.length > 0 ? null : list.loading ? (
          <Loading>{t`Reading chats…`}</Loading>
        ) : (
          <Empty>{archived ? t`Nothing is archived.` : t`Your chats will appear here.`}</Empty>
        )}
      </div>
    </nav>
  );
}
