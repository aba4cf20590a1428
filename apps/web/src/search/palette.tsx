import { t } from "@lingui/core/macro";
import type { SearchMatch } from "@patchbay/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { MessageSquare } from "lucide-react";
import { useRef, useState } from "react";
import { homeOf } from "../state/folder-groups.ts";
import { useServices } from "../state/services.ts";
import { Modal } from "../ui/dialog.tsx";
import { SearchRow } from "../ui/field.tsx";
import { folderName } from "../ui/format.ts";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { paletteCommands } from "./palette-commands.ts";
import { Snippet } from "./snippet.tsx";

const RECENT_CHATS = 5;
const TYPING_PAUSE_MS = 120;

function useSearch(query: string) {
  const { api } = useServices();
  return useQuery({
    queryKey: ["search", query],
    async queryFn({ signal }) {
      // The next key aborts this, so the host searches only once the typing pauses.
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      signal.throwIfAborted();
      return (await api.agents.search({ query }, { signal })).matches;
    },
    enabled: query !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

const keyOf = (match: SearchMatch) => `${match.agentId} ${match.item?.id ?? "title"}`;

export function Palette() {
  const services = useServices();
  const { agents, navigation } = services;
  const [typed, setTyped] = useState("");
  const [highlighted, setHighlighted] = useState("");
  const query = typed.trim();
  const search = useSearch(query);

  // What was chosen runs once the dialog has let go of the focus, or the dialog would take it back.
  const chosen = useRef<() => void>(undefined);
  const close = () => navigation.searching.set(false);
  const choose = (action: () => void) => () => {
    chosen.current = action;
    close();
  };

  const words = query.toLowerCase().split(/\s+/);
  const commands = paletteCommands(services).filter(({ label }) =>
    words.every((word) => label.toLowerCase().includes(word)),
  );
  const recent = [...agents.get().values()]
    .filter((agent) => !agent.archived && agent.id !== navigation.chat.get())
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
    .slice(0, RECENT_CHATS)
    .map(({ id, title, workspace }): SearchMatch => ({ agentId: id, title, workspace }));
  // A short first message is also its chat's title.
  const matches = query ? (search.data ?? []).filter(({ title, item }) => item?.snippet !== title) : recent;
  // cmdk moves to the first row when the text changes, but not when rows arrive later.
  const values = [...commands.map(({ label }) => label), ...matches.map(keyOf)];

  return (
    <Modal
      label={t`Search`}
      className="w-160 overflow-hidden"
      onClose={close}
      onClosed={() => chosen.current?.()}
    >
      <Command
        label={t`Search chats and commands`}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={values.includes(highlighted) ? highlighted : (values[0] ?? "")}
        onValueChange={setHighlighted}
        className="flex min-h-0 flex-col outline-none"
      >
        <SearchRow>
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            maxLength={500}
            placeholder={t`Search chats and commands`}
          />
        </SearchRow>
        <Command.List
          label={t`Results`}
          className="max-h-120 min-h-0 scroll-py-8 overflow-y-auto p-1 outline-none"
        >
          {commands.length > 0 && (
            <Command.Group heading={<Heading>{t`Commands`}</Heading>}>
              {commands.map(({ label, Icon, shortcut, run }) => (
                <Command.Item key={label} value={label} className="option" onSelect={choose(run)}>
                  <Icon className="size-3.75 text-muted" /> {label}
                  <span aria-hidden="true" className="ml-auto text-muted text-xs">
                    {shortcut}
                  </span>
                </Command.Item>
              ))}
            </Command.Group>
          )}
          {matches.length > 0 && (
            <Command.Group heading={<Heading>{query ? t`Chats` : t`Recent chats`}</Heading>}>
              {matches.map((match) => (
                <Command.Item
                  key={keyOf(match)}
                  value={keyOf(match)}
                  className="option items-start"
                  onSelect={choose(() => navigation.openChat(match.agentId, match.item))}
                >
                  <Match match={match} query={query} />
                </Command.Item>
              ))}
            </Command.Group>
          )}
        </Command.List>
        {query && matches.length === 0 && (
          <div className={commands.length > 0 ? "border-t" : "-mt-2"}>
            {search.error ? (
              <Failed what={t`Could not search your chats.`} error={search.error} retry={search.refetch} />
            ) : search.isFetching ? (
              <Loading>{t`Searching chats…`}</Loading>
            ) : (
              <Empty>{t`No chat has “${query}” in its title or messages.`}</Empty>
            )}
          </div>
        )}
      </Command>
    </Modal>
  );
}

function Heading({ children }: { children: string }) {
  return <p className="px-2 pt-2 pb-1 font-medium text-muted text-xs">{children}</p>;
}

function Match({ match: { agentId, title, workspace, item }, query }: { match: SearchMatch; query: string }) {
  const agent = useServices().agents.get().get(agentId);
  return (
    <>
      <MessageSquare className="mt-0.5 size-3.75 text-muted" />
      <div className="min-w-0 flex-1 *:truncate">
        <p>{item || !query ? title : <Snippet text={title} query={query} />}</p>
        {item && (
          <p className="text-muted text-xs">
            <Snippet text={item.snippet} query={query} />
          </p>
        )}
      </div>
      <span className="mt-px max-w-40 truncate text-muted text-xs">
        {folderName(agent ? homeOf(agent) : workspace)}
      </span>
    </>
  );
}
