import { plural, t } from "@lingui/core/macro";
import { placeName } from "@patchbay/contract";
import * as Popover from "@radix-ui/react-popover";
import { MessageSquare, X } from "lucide-react";
import { useSyncExternalStore } from "react";
import { goesWithMessage, type LineComment } from "../state/reviews.ts";
import { useServices } from "../state/services.ts";
import { useObservable } from "../state/use-observable.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { PopoverPanel } from "../ui/popover.tsx";
import { showHidden } from "../ui/show-hidden.ts";

/** A draft chat has no id, and no comments. */
export function useHasComments(id: string | undefined): boolean {
  const comments = useServices().reviews.comments(id ?? "new");
  return useSyncExternalStore(comments.subscribe, () => comments.get().some(goesWithMessage));
}

/** The comments on lines that will go with the next message, a chip for each file. */
export function ReviewComments({ id }: { id: string }) {
  const { reviews, navigation } = useServices();
  const comments = useObservable(reviews.comments(id)).filter(goesWithMessage);
  if (comments.length === 0) return null;

  function remove(gone: LineComment[]) {
    reviews.removeComments(id, gone);
    navigation.focusComposer();
  }

  return (
    <ul aria-label={t`Comments`} className="flex max-h-24 flex-wrap gap-1.5 overflow-y-auto px-2.5 pt-2.5">
      {[...Map.groupBy(comments, ({ path }) => path)].map(([path, group]) => {
        const file = showHidden(path.slice(path.lastIndexOf("/") + 1)) || t`Changes`;
        const name = plural(group.length, { one: `# comment on ${file}`, other: `# comments on ${file}` });
        return (
          <li key={path} className="flex max-w-full items-center rounded-lg border pr-0.5 text-xs">
            <Popover.Root>
              <Popover.Trigger asChild>
                <Button look="quiet" className="min-w-0 shrink! text-text! -outline-offset-2">
                  <MessageSquare className="size-3.25" />
                  <span className="truncate">{name}</span>
                </Button>
              </Popover.Trigger>
              <PopoverPanel aria-label={name} align="start" className="w-96 divide-y overflow-y-auto!">
                {group.map((comment) => {
                  const name = showHidden(placeName(comment)) || file;
                  return (
                    <div key={comment.id} className="wrap-anywhere flex gap-2 p-3">
                      <div className="min-w-0 flex-1">
                        <code className="text-muted text-xs">{name}</code>
                        {comment.by && <span className="text-muted text-xs"> · {comment.by}</span>}
                        <p className="whitespace-pre-wrap">{comment.text}</p>
                      </div>
                      <Button look="quiet" aria-label={t`Remove ${name}`} onClick={() => remove([comment])}>
                        {t`Remove`}
                      </Button>
                    </div>
                  );
                })}
              </PopoverPanel>
            </Popover.Root>
            <IconButton label={t`Remove ${name}`} className="size-6!" onClick={() => remove(group)}>
              <X className="size-3.25" />
            </IconButton>
          </li>
        );
      })}
    </ul>
  );
}
