import { t } from "@lingui/core/macro";
import type { ReviewFile, ReviewScope } from "@patchbay/contract";
import { diffRows } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { useEditors } from "../../editors/use-editors.ts";
import { useServices } from "../../state/services.ts";
import { useObservable } from "../../state/use-observable.ts";
import { showHidden } from "../../ui/show-hidden.ts";
import { toastFailure } from "../../ui/toast.ts";
import { type Entry, stateOf } from "./entries.ts";

/** Which chat's changes, and which of them. */
export interface Source {
  id: string;
  scope: ReviewScope;
  messageId?: string;
}

interface Action {
  verb: "stage" | "unstage" | "revert";
  file: ReviewFile;
  hunk?: number;
}

const MARKS_KEPT = 3000;
/** A change of more lines than this, as to a lock file, starts folded. */
const LONG_CHANGE = 1500;

export type Files = ReturnType<typeof useFiles>;

/** What can be done to the files on show. */
export function useFiles(source: Source) {
  const { api, agents, reviews, readAgain } = useServices();
  const { preferred: editor, open } = useEditors();
  const { id } = source;
  const marks = new Set(useObservable(reviews.viewed(id)));
  const withFindings = new Set(
    useObservable(reviews.comments(id)).flatMap(({ by, path }) => (by ? path : [])),
  );
  const [folds, setFolds] = useState(new Map<string, boolean>());
  const readBack = () => readAgain("changes", "removed");

  const change = useMutation({
    async mutationFn({ verb, file: { path, version }, hunk }: Action) {
      const part = { id, path, version, hunk };
      if (verb !== "revert") return void (await api.changes[verb](part));
      const { removalId } = await api.changes.revert(part);
      const restore = (id: string) =>
        api.removed.restore({ id }).then(readBack, toastFailure(t`Could not change ${path}`));
      toast(t`Reverted ${showHidden(path)}`, {
        duration: 10_000,
        action: removalId && { label: t`Undo`, onClick: () => void restore(removalId) },
      });
    },
    onError: (error, { file: { path } }) => toastFailure(t`Could not change ${path}`)(error),
    onSettled: readBack,
  });

  const isViewed = (file: ReviewFile) => marks.has(stateOf(file));
  const isFolded = ({ file }: Entry) =>
    folds.get(stateOf(file)) ??
    (!withFindings.has(file.path) && (isViewed(file) || file.added + file.removed > LONG_CHANGE));
  const fold = ({ file }: Entry, folded: boolean) => setFolds(new Map(folds).set(stateOf(file), folded));
  const act = (action: Action) => void (change.isPending || change.mutate(action));
  const canRevert = ({ staged, status }: ReviewFile) => staged === false && status !== "conflicted";

  return {
    source,
    busy: change.isPending,
    isViewed,
    isFolded,
    fold,
    canRevert,
    toggleViewed(entry: Entry) {
      const mark = stateOf(entry.file);
      const others = [...marks].filter((each) => each !== mark).slice(-MARKS_KEPT);
      reviews.viewed(id).set(marks.has(mark) ? others : [...others, mark]);
      fold(entry, !marks.has(mark));
    },
    toggleStaged(file: ReviewFile, hunk?: number) {
      if (file.staged !== undefined) act({ verb: file.staged ? "unstage" : "stage", file, hunk });
    },
    revert(file: ReviewFile, hunk?: number) {
      if (canRevert(file)) act({ verb: "revert", file, hunk });
    },
    /** Without a line, at the first change. */
    openInEditor({ path, patch, status }: ReviewFile, at?: number) {
      const workspace = agents.get().get(id)?.workspace;
      const line = at ?? diffRows(patch).find(({ sign }) => sign !== " ")?.new;
      if (editor && workspace && status !== "deleted")
        open(editor, { workspace, path, line: line || undefined });
    },
    contentsQuery: ({ path, version }: ReviewFile) => ({
      queryKey: ["review-contents", id, path, version],
      queryFn: () => api.changes.contents({ ...source, path, version }),
    }),
  };
}
