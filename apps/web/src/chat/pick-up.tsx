import { t } from "@lingui/core/macro";
import { sourceLabel } from "@patchbay/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { Modal } from "../ui/dialog.tsx";
import { SearchRow } from "../ui/field.tsx";
import { formatAge } from "../ui/format.ts";
import { Empty, Failed, Loading, Refusal, Spinner } from "../ui/states.tsx";

/** Searching reaches the rest. */
const MOST_SHOWN = 100;

/** Other tools' files are read only once the person asks. */
export function PickUp({ workspace }: { workspace: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t`Pick up from Claude Code or Codex…`}
      </Button>
      {open && <SavedConversations workspace={workspace} onClose={() => setOpen(false)} />}
    </>
  );
}

function SavedConversations({ workspace, onClose }: { workspace: string; onClose(): void }) {
  const { api, agents, drafts, navigation } = useServices();
  const [search, setSearch] = useState("");
  const list = useQuery({
    queryKey: ["saved", workspace],
    queryFn: async () => (await api.saved.list({ workspace })).conversations,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const pickUp = useMutation({
    async mutationFn(id: string) {
      const permission =
        drafts.chat.get().permission ?? (await api.presets.list({ workspace })).startPermission;
      return api.saved.pickUp({ id, workspace, permission });
    },
    onSuccess({ agent }) {
      agents.receive(agent);
      navigation.openChat(agent.id);
    },
  });
  const words = search.toLowerCase().split(/\s+/);
  const found = list.data?.filter(({ title, engine }) =>
    words.every((word) => `${title} ${sourceLabel(engine)}`.toLowerCase().includes(word)),
  );
  const more = (found?.length ?? 0) - MOST_SHOWN;

  return (
    <Modal label={t`Saved conversations`} className="w-160 overflow-hidden" onClose={onClose}>
      <Command
        label={t`Search saved conversations`}
        shouldFilter={false}
        vimBindings={false}
        loop
        className="flex min-h-0 flex-col outline-none"
      >
        <SearchRow>
          <Command.Input
            value={search}
            onValueChange={setSearch}
            placeholder={t`Search saved conversations`}
          />
        </SearchRow>
        <Command.List
          label={t`Saved conversations`}
          className={`max-h-120 min-h-0 scroll-py-1 overflow-y-auto outline-none ${found?.length ? "p-1" : ""}`}
        >
          {found?.slice(0, MOST_SHOWN).map(({ id, engine, title, updatedAt }) => (
            <Command.Item
              key={id}
              value={id}
              className="option"
              onSelect={() => pickUp.isPending || pickUp.mutate(id)}
            >
              {pickUp.isPending && pickUp.variables === id ? (
                <Spinner />
              ) : (
                <MessageSquare className="size-3.5 text-muted" />
              )}
              <span className="flex-1 truncate">{title}</span>{" "}
              <span className="shrink-0 text-muted text-xs">{sourceLabel(engine)}</span>{" "}
              <time
                dateTime={updatedAt}
                className="min-w-8 shrink-0 text-right text-muted text-xs tabular-nums"
              >
                {formatAge(updatedAt, list.dataUpdatedAt)}
              </time>
            </Command.Item>
          ))}
        </Command.List>
        {list.isPending && <Loading>{t`Reading conversations…`}</Loading>}
        {list.error && (
          <Failed what={t`Could not read the conversations.`} error={list.error} retry={list.refetch} />
        )}
        {found?.length === 0 && (
          <Empty>
            {list.data?.length
              ? t`Nothing matches.`
              : t`Claude Code and Codex have saved none in this folder.`}
          </Empty>
        )}
        {more > 0 && <Empty>{t`Search to find ${more} more.`}</Empty>}
        <Refusal error={pickUp.error} className="px-3 pb-2" />
        <p className="shrink-0 border-t px-3 py-2 text-muted text-xs">
          {t`You go on in a copy, under Patchbay's switches. The original stays as it is.`}
        </p>
      </Command>
    </Modal>
  );
}
