import { plural, t } from "@lingui/core/macro";
import type { TranscriptWatch } from "@patchbay/client";
import type { ReviewScope, UndoDirection } from "@patchbay/contract";
import { Columns2, ListTree, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useServices } from "../state/services.ts";
import type { Stored } from "../state/stored.ts";
import { useObservable, useSelected } from "../state/use-observable.ts";
import { useReadOnFocus } from "../state/use-read-on-focus.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { DiffCount } from "./diff.tsx";
import { OpinionBar } from "./opinion/opinion-bar.tsx";
import { ReviewWith } from "./opinion/review-with.tsx";
import { useOpinion } from "./opinion/use-opinion.ts";
import { ReviewBody } from "./review-body.tsx";
import { UndoDialog } from "./undo-dialog.tsx";
import { directionsOf, partlyUndone } from "./undo-state.ts";
import { totalOf, useChanges } from "./use-changes.ts";

interface Props {
  id: string;
  watch: TranscriptWatch;
  /** The message that began the turn to show. Without one, the chosen scope is shown. */
  messageId?: string;
  /** At the end of the toolbar: what takes the change further, such as a commit. */
  actions?: ReactNode;
}

const takeFocus = (panel: HTMLElement | null) => panel?.focus();

export function ChangesPanel({ id, watch, messageId, actions }: Props) {
  const { navigation, reviews } = useServices();
  const [undoing, setUndoing] = useState<UndoDirection>();
  const chosen = useObservable(navigation.changes)?.scope;
  const scope = messageId ? "turn" : (chosen ?? "chat");
  const changes = useChanges(id, scope, messageId);
  const { files = [], more = 0, base } = changes.data ?? {};
  const count = new Set(files.map(({ path }) => path)).size + more;
  const endOf = (message?: string) => (state: ReturnType<typeof watch.get>) =>
    state.transcript.items
      .filter((item) => item.kind === "turn-end")
      .findLast((end) => (message ? end.messageId === message : end.changes));
  const latest = useSelected(watch, endOf());
  // The turn on show, or else the latest that changed anything.
  const turn = useSelected(watch, endOf(messageId));
  const opinion = useOpinion(id, watch);
  const source = { id, scope, messageId };
  useReadOnFocus("changes");

  function close() {
    navigation.changes.set(null);
    navigation.focusComposer();
  }

  const choice = (label: string, shows: ReviewScope, messageId?: string) => (
    <Button
      look="quiet"
      aria-pressed={shows === scope}
      className="px-1.5! aria-pressed:bg-hover aria-pressed:text-text"
      onClick={() => navigation.changes.set({ scope: shows, messageId })}
    >
      {label}
    </Button>
  );

  return (
    <section
      ref={takeFocus}
      tabIndex={-1}
      aria-label={t`Changes`}
      onKeyDown={(event) => event.key === "Escape" && !event.defaultPrevented && close()}
      className="relative col-end-[-1] row-start-1 flex min-h-0 min-w-0 flex-col bg-page outline-none"
    >
      <div className="flex shrink-0 items-start gap-1 whitespace-nowrap border-b px-2 py-1.5">
        <div className="flex min-h-7.5 min-w-0 flex-1 flex-wrap items-center gap-y-1">
          {(messageId || turn) &&
            choice(turn === latest ? t`Last turn` : t`This turn`, "turn", messageId ?? turn?.messageId)}
          {choice(t`Whole chat`, "chat")}
          {choice(t`Uncommitted`, "uncommitted")}
          {choice(t`Branch`, "branch")}
          <div className="ml-auto flex items-center gap-0.5">{actions}</div>
        </div>
        <IconButton label={t`Close changes`} className="mt-px" onClick={close}>
          <X />
        </IconButton>
      </div>
      <div
        hidden={count === 0}
        className="flex h-9 shrink-0 items-center gap-1 whitespace-nowrap border-b pr-2 pl-4"
      >
        <p className="mr-auto truncate text-muted text-xs">
          {plural(count, { one: "# file", other: "# files" })} <DiffCount diff={totalOf(files)} />
          {base && ` · ${t`against ${base}`}`}
          {more > 0 && ` · ${t`${more} not shown`}`}
          {messageId && turn?.undone && ` · ${partlyUndone(turn) ?? t`undone`}`}
        </p>
        {messageId &&
          turn &&
          directionsOf(turn).map((direction, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: Undo becomes Redo in place, so the focus can return to it.
            <Button key={place} look="quiet" onClick={() => setUndoing(direction)}>
              {direction === "redo" ? t`Redo…` : t`Undo…`}
            </Button>
          ))}
        <ReviewWith source={source} running={opinion?.status === "running"} />
        <Toggle label={t`File tree`} value={reviews.tree} icon={<ListTree />} />
        <Toggle label={t`Side by side`} value={reviews.split} icon={<Columns2 />} />
      </div>
      {!changes.isPending && <OpinionBar chatId={id} latest={opinion} files={files} />}
      <ReviewBody key={`${scope} ${messageId}`} source={source} changes={changes} />
      {undoing && messageId && (
        <UndoDialog id={id} messageId={messageId} direction={undoing} onClose={() => setUndoing(undefined)} />
      )}
    </section>
  );
}

function Toggle({ label, value, icon }: { label: string; value: Stored<boolean>; icon: ReactNode }) {
  const on = useObservable(value);
  return (
    <IconButton
      label={label}
      aria-pressed={on}
      className="aria-pressed:bg-hover aria-pressed:text-text"
      onClick={() => value.set(!on)}
    >
      {icon}
    </IconButton>
  );
}
