import { t } from "@lingui/core/macro";
import type { ReviewFile } from "@patchbay/contract";
import { ArrowDown, ScanEye, X } from "lucide-react";
import { useRef, useState } from "react";
import { useServices } from "../../state/services.ts";
import { useObservable } from "../../state/use-observable.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Spinner } from "../../ui/states.tsx";
import { CommentCard } from "../review/comment-card.tsx";
import { belongsTo } from "../review/rows.ts";
import { costOf, type Opinion, Outcome, Remarks, StopOpinion } from "./outcome.tsx";

interface Props {
  chatId: string;
  latest: Opinion | undefined;
  /** Those of the diff that is shown. */
  files: ReviewFile[];
}

/** Above the diff: how the latest review stands, and the findings that have no line in it. */
export function OpinionBar({ chatId, latest, files }: Props) {
  const { reviews } = useServices();
  const dismissed = useObservable(reviews.dismissed(chatId));
  const findings = useObservable(reviews.comments(chatId)).filter(({ by }) => by);
  const [editing, setEditing] = useState<string>();
  const bar = useRef<HTMLElement>(null);
  const proposed = findings.filter(({ proposed }) => proposed);
  const opinion = latest && !dismissed.includes(latest.id) ? latest : undefined;
  if (!opinion && proposed.length === 0) return null;

  const apart = findings.filter((finding) => !files.some((file) => belongsTo(file, finding)));
  const inDiff = findings.filter((finding) => !apart.includes(finding));
  const cost = opinion && costOf(opinion);

  /** The button that was pressed is about to go. */
  const thenFocusPanel = (action: () => void) => () => {
    bar.current?.parentElement?.focus();
    action();
  };

  function seekNext() {
    const next = inDiff[(inDiff.findIndex(({ id }) => id === reviews.sought.get()?.id) + 1) % inDiff.length];
    if (next) reviews.sought.set({ id: next.id });
  }

  return (
    <section
      ref={bar}
      aria-label={t`Second opinion`}
      className="max-h-2/5 shrink-0 scroll-pt-10 overflow-y-auto border-b"
    >
      <div className="sticky top-0 flex min-h-9 flex-wrap items-center justify-end gap-x-2 bg-page py-1 pr-2 pl-4">
        <p role="status" className="flex min-w-0 grow basis-48 items-center gap-2">
          {opinion?.status === "running" ? <Spinner /> : <ScanEye className="size-3.5 shrink-0 text-muted" />}
          <span className="truncate">{opinion?.reviewer ?? t`Second opinion`}</span>{" "}
          {opinion && (
            <span className="max-w-3/4 shrink-0 text-muted">
              <Outcome opinion={opinion} />
              {cost && ` · ${cost}`}
            </span>
          )}
        </p>
        <div className="flex shrink-0 items-center gap-1">
          {inDiff.length > 0 && (
            <IconButton label={t`Next finding`} onClick={seekNext}>
              <ArrowDown />
            </IconButton>
          )}
          {proposed.length > 0 && (
            <>
              <Button look="quiet" onClick={thenFocusPanel(() => reviews.keep(chatId, proposed))}>
                {t`Keep all`}
              </Button>
              <Button look="quiet" onClick={thenFocusPanel(() => reviews.removeComments(chatId, proposed))}>
                {t`Drop all`}
              </Button>
            </>
          )}
          {opinion?.status === "running" && <StopOpinion chatId={chatId} />}
          {opinion && opinion.status !== "running" && proposed.length === 0 && (
            <IconButton
              label={t`Dismiss`}
              onClick={thenFocusPanel(() => reviews.dismissed(chatId).set([...dismissed, opinion.id]))}
            >
              <X />
            </IconButton>
          )}
        </div>
      </div>
      <div className="space-y-1.5 px-4 pb-2 empty:hidden">
        {opinion && <Remarks opinion={opinion} />}
        {apart.length > 0 && (
          <>
            <h2 className="text-muted text-xs">{t`Not on a line of this diff`}</h2>
            <div className="-mr-3 -ml-2">
              {apart.map((finding) => (
                <CommentCard
                  key={finding.id}
                  apart
                  chatId={chatId}
                  comment={finding}
                  editing={editing === finding.id}
                  onEdit={() => setEditing(finding.id)}
                  onDone={thenFocusPanel(() => setEditing(undefined))}
                />
              ))}
            </div>
          </>
        )}
      </div>
    </section>
  );
}
