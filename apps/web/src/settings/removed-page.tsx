import { t } from "@lingui/core/macro";
import { type Removal, type RemovalCause, removedKeptDays } from "@patchbay/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { FileClock, FolderInput, MessageSquare, Plug, Trash2 } from "lucide-react";
import { useId, useRef, useState } from "react";
import { toast } from "sonner";
import { i18n } from "#i18n";
import { Page, PartFailed } from "../layout/page.tsx";
import { chooseFolder } from "../state/commands.ts";
import { useServices } from "../state/services.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { showHidden } from "../ui/show-hidden.ts";
import { Empty, Loading, Refusal } from "../ui/states.tsx";

export function RemovedPage() {
  const { api } = useServices();
  const list = useQuery({ queryKey: ["removed"], queryFn: () => api.removed.list({}), staleTime: 0 });
  const [doomed, setDoomed] = useState<Removal | "all">();
  const intro = useRef<HTMLParagraphElement>(null);
  const removals = list.data?.removals;
  const days = removedKeptDays;

  async function readAgain() {
    await list.refetch();
    // The control that was pressed may have gone with its row.
    intro.current?.focus();
  }

  return (
    <Page title={t`Recently removed`}>
      <div className="space-y-2.5">
        <div className="flex min-h-7.5 items-end justify-between gap-4">
          <p ref={intro} tabIndex={-1} className="text-muted text-xs outline-none">
            {t`What Patchbay overwrites or deletes stays here for ${days} days.`}
          </p>
          {Boolean(removals?.length) && <Button onClick={() => setDoomed("all")}>{t`Delete all…`}</Button>}
        </div>
        <div className="card has-[>:only-child:empty]:hidden">
          {list.isPending && <Loading>{t`Loading…`}</Loading>}
          {list.error && (
            <PartFailed what={t`Could not read the list.`} error={list.error} retry={list.refetch} />
          )}
          {removals?.length === 0 && <Empty>{t`Nothing has been removed.`}</Empty>}
          <ul className="divide-y">
            {removals?.map((removal) => (
              <Row
                key={removal.id}
                removal={removal}
                onRestored={readAgain}
                onDiscard={() => setDoomed(removal)}
              />
            ))}
          </ul>
        </div>
      </div>
      {doomed && (
        <Confirm
          title={t`Delete for good?`}
          description={
            doomed === "all" ? t`Nothing in this list can be restored afterwards.` : nameOf(doomed)
          }
          action={t`Delete`}
          onConfirm={() =>
            (doomed === "all" ? api.removed.empty({}) : api.removed.discard({ id: doomed.id })).then(() =>
              list.refetch(),
            )
          }
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}

function Row({
  removal,
  onRestored,
  onDiscard,
}: {
  removal: Removal;
  onRestored(): unknown;
  onDiscard(): void;
}) {
  const services = useServices();
  const { api, agents, navigation, readAgain } = services;
  const { id, cause, excerpt, folder, files, fileCount, removedAt } = removal;
  const nameId = useId();
  const restore = useMutation({
    mutationFn: (to: string | undefined) => api.removed.restore({ id, to }),
    onSuccess({ agent }) {
      void readAgain("changes", "folder");
      if (!agent) {
        toast.success(t`Restored`);
        return onRestored();
      }
      agents.restore(agent);
      return navigation.openChat(agent.id);
    },
  });
  const ofChat = cause === "deleted-chat" || excerpt !== undefined;
  const Icon = ofChat ? MessageSquare : cause === "removed-server" ? Plug : FileClock;
  const when = i18n.date(removedAt, { dateStyle: "medium", timeStyle: "short" });
  const named = files.slice(0, 5).map(showHidden).join(", ");

  return (
    <li className="px-3 py-2.5">
      <div className="flex items-center gap-1">
        <Icon className="mr-2 size-4 shrink-0 text-muted" />
        <div id={nameId} className="mr-2 min-w-0 flex-1">
          <p className="truncate font-medium">{nameOf(removal)}</p>
          <p className="text-muted text-xs">{`${causeOf(cause)} · ${when}`}</p>
          {fileCount > 0 && (
            <p title={[folder, ...files].join("\n")} className="wrap-anywhere font-mono text-muted text-xs">
              {fileCount > 5 ? `${named} +${i18n.number(fileCount - 5)}` : named}
            </p>
          )}
        </div>
        {fileCount > 0 && (
          <IconButton
            label={t`Restore the files to another folder…`}
            onClick={() => chooseFolder(services, restore.mutate)}
          >
            <FolderInput />
          </IconButton>
        )}
        <IconButton label={t`Delete…`} onClick={onDiscard}>
          <Trash2 />
        </IconButton>
        <Button
          className="ml-1"
          aria-describedby={nameId}
          busy={restore.isPending}
          onClick={() => restore.mutate(undefined)}
        >
          {t`Restore`}
        </Button>
      </div>
      <Refusal error={restore.error} className="mt-2 text-xs" />
    </li>
  );
}

const nameOf = ({ title, excerpt }: Removal) =>
  excerpt && excerpt !== title ? `${title} › ${excerpt}` : title;

function causeOf(cause: RemovalCause): string {
  switch (cause) {
    case "deleted-chat":
      return t`Deleted chat`;
    case "edited-message":
      return t`Before an edited message`;
    case "undo":
      return t`Before an undo`;
    case "redo":
      return t`Before a redo`;
    case "revert":
      return t`Before a revert`;
    case "apply":
      return t`Before work was applied`;
    case "restore":
      return t`Before a restore`;
    case "removed-server":
      return t`Removed server`;
    case "sandbox":
      return t`Taken back by the sandbox`;
  }
}
