import { t } from "@lingui/core/macro";
import { noCopy, type UndoDirection, type UndoPreview } from "@patchbay/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { phraseIn } from "../i18n/say.ts";
import { useServices } from "../state/services.ts";
import { useSelected } from "../state/use-observable.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { showHidden } from "../ui/show-hidden.ts";
import { Empty, Failed, Loading, Refusal } from "../ui/states.tsx";
import { type PreviewFile, UndoFiles } from "./undo-files.tsx";

interface Props {
  id: string;
  messageId: string;
  direction: UndoDirection;
  onClose(): void;
}

const words = {
  undo: {
    verb: t`Undo`,
    title: t`Undo this turn?`,
    what: t`These files go back to how they were before the turn. You can redo it afterwards.`,
  },
  redo: {
    verb: t`Redo`,
    title: t`Redo this turn?`,
    what: t`These files go back to how they were before the undo.`,
  },
};

export function UndoDialog({ id, messageId, direction, onClose }: Props) {
  const { api, agents, readAgain } = useServices();
  const idle = useSelected(agents, (all) => all.get(id)?.status === "idle");
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  // What the person agrees to must be about the files as they are now, so no preview is kept.
  const preview = useQuery({
    queryKey: ["undo-preview", id, messageId, direction],
    queryFn: () => api.changes.preview({ id, messageId, direction }),
    enabled: idle,
    staleTime: 0,
    gcTime: 0,
  });
  const files = preview.data?.files ?? [];
  // A tick does not carry over to a warning that the person has not seen.
  const keyOf = ({ caution, path }: PreviewFile) => `${caution} ${path}`;
  const isTicked = (file: PreviewFile) => ticks.get(keyOf(file)) ?? !file.editedSince;
  const paths = (test: (file: PreviewFile) => boolean) => files.filter(test).map(({ path }) => path);
  const overwrite = paths((file) => file.editedSince && isTicked(file));
  const leave = paths((file) => !isTicked(file));
  const { verb, title, what } = words[direction];
  const apply = useMutation({
    mutationFn: (withoutCopy: true | undefined) =>
      api.changes.undo({ id, messageId, direction, overwrite, leave, withoutCopy }),
    onSuccess: onClose,
    onError: () => preview.refetch(),
    onSettled: () => void readAgain("changes"),
  });
  const cannotKeep = apply.isError && phraseIn(apply.error).code === noCopy("", "").code;
  const allKept = files.length > 0 && !files.some(isTicked);

  return (
    <Dialog wide title={title} description={what} onClose={onClose}>
      {!idle ? (
        <Empty>{t`The chat is working. Wait for its turn to end, or stop it.`}</Empty>
      ) : preview.error ? (
        <Failed what={t`Could not see what would change.`} error={preview.error} retry={preview.refetch} />
      ) : preview.data ? (
        <Preview preview={preview.data}>
          <UndoFiles
            files={files}
            isTicked={isTicked}
            onTick={(file, ticked) => setTicks(new Map(ticks).set(keyOf(file), ticked))}
          />
        </Preview>
      ) : (
        <Loading>{t`Comparing with your files…`}</Loading>
      )}
      <Refusal error={apply.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t`Cancel`}</Button>
        {cannotKeep && <Button onClick={() => apply.mutate(true)}>{t`Go on without a copy`}</Button>}
        <Button
          look="primary"
          disabled={!idle || !preview.isSuccess || allKept}
          busy={apply.isPending}
          onClick={() => apply.mutate(undefined)}
        >
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}

function Preview({
  preview: { direction, files, untracked, mcpCalls },
  children,
}: {
  preview: UndoPreview;
  children: ReactNode;
}) {
  const calls = [...Map.groupBy(mcpCalls, ({ server, tool }) => `${server} ${tool}`)].map(([name, all]) => {
    const count = all.reduce((sum, { times = 1 }) => sum + times, 0);
    return count > 1 ? `${name} ×${count}` : name;
  });
  return (
    <>
      {files.length === 0 ? <Empty>{t`The files are already as they would be.`}</Empty> : children}
      <Exceptions title={t`No checkpoint holds these files, so they stay as they are`} names={untracked} />
      <Exceptions
        title={
          direction === "undo"
            ? t`These MCP calls cannot be taken back`
            : t`These MCP calls are not made again`
        }
        names={calls}
      />
    </>
  );
}

function Exceptions({ title, names }: { title: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <div>
      <h3 className="font-medium">{title}</h3>
      <ul
        aria-label={title}
        className="wrap-anywhere mt-1 max-h-24 overflow-y-auto font-mono text-muted text-xs leading-5"
      >
        {names.map((name) => (
          <li key={name}>{showHidden(name)}</li>
        ))}
      </ul>
    </div>
  );
}
