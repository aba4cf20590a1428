import { t } from "@lingui/core/macro";
import { placeName } from "@patchbay/contract";
import { ScanEye } from "lucide-react";
import type { KeyboardEvent } from "react";
import { isWritten, type LineComment } from "../../state/reviews.ts";
import { useServices } from "../../state/services.ts";
import { Button } from "../../ui/button.tsx";
import { showHidden } from "../../ui/show-hidden.ts";

interface Props {
  chatId: string;
  comment: LineComment;
  editing: boolean;
  /** It does not stand under its lines, and so names them. */
  apart?: boolean;
  onEdit(): void;
  /** The card has no more use for the keyboard. */
  onDone(): void;
}

/** The viewer gives the card its place a moment after it is made, and until then it cannot have the focus. */
function takeFocus(field: HTMLTextAreaElement | null) {
  field?.setSelectionRange(field.value.length, field.value.length);
  field?.focus();
  if (document.activeElement !== field) requestAnimationFrame(() => field?.focus());
}

/** What is typed is kept at once, so scrolling away or a reload loses nothing. */
export function CommentCard({ chatId, comment, editing, apart, onEdit, onDone }: Props) {
  const { reviews } = useServices();
  const all = reviews.comments(chatId);

  function remove() {
    reviews.removeComments(chatId, [comment]);
    onDone();
  }
  function keep() {
    reviews.keep(chatId, [comment]);
    onDone();
  }
  const finish = isWritten(comment) ? onDone : remove;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.preventDefault();
    finish();
  }

  return (
    <div className="card my-1.5 mr-3 ml-2 px-3 pt-2 pb-1 font-sans text-sm text-text shadow-xs has-[textarea:focus]:border-accent">
      {comment.by && (
        <p className="wrap-anywhere mb-0.5 text-muted text-xs">
          <ScanEye className="mr-1.5 inline size-3.25 align-[-0.2em]" />
          {t`Found by ${comment.by}`}{" "}
          {apart && <code className="ml-1.5">{showHidden(placeName(comment))}</code>}
        </p>
      )}
      {editing ? (
        <textarea
          ref={takeFocus}
          aria-label={t`Comment`}
          placeholder={t`Comment`}
          value={comment.text}
          maxLength={10_000}
          onChange={({ target: { value: text } }) =>
            all.set(all.get().map((each) => (each.id === comment.id ? { ...each, text } : each)))
          }
          onKeyDown={onKeyDown}
          className="field-sizing-content block min-h-10 w-full resize-none outline-none"
        />
      ) : (
        <p className="wrap-anywhere whitespace-pre-wrap">{comment.text}</p>
      )}
      <div className="-mr-2 flex flex-wrap items-center justify-end text-xs">
        {comment.proposed ? (
          <Button look="quiet" className="text-accent!" onClick={keep}>
            {t`Keep`}
          </Button>
        ) : (
          <p className="mr-auto text-muted">{t`Goes with your next message`}</p>
        )}
        <Button look="quiet" onClick={editing ? finish : onEdit}>
          {editing ? t`Done` : t`Edit`}
        </Button>
        <Button look="quiet" onClick={remove}>
          {comment.proposed ? t`Drop` : t`Remove`}
        </Button>
      </div>
    </div>
  );
}
