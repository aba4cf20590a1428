import type { Server } from "@patchbay/contract";
import * as Switch from "@radix-ui/react-switch";
import { useMutation } from "@tanstack/react-query";
import { useId, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/button.tsx";
import { MarkTile } from "../ui/mark.tsx";
import { toastFailure } from "../ui/toast.ts";
import type { Row } from "./rows.ts";
import { StatusWords } from "./status-words.tsx";
import { TrustDialog } from "./trust-dialog.tsx";

interface Props {
  server: Server;
  row: Row;
  on: boolean;
  onSwitch(on: boolean): void;
  onConnect(): void;
  onRetry(): Promise<unknown>;
}

export function ServerRow({ server, row, on, onSwitch, onConnect, onRetry }: Props) {
  const id = useId();
  const [reviewing, setReviewing] = useState(false);
  const retry = useMutation({
    mutationFn: onRetry,
    onError: toastFailure(`Could not check ${server.label}`),
  });
  const item = useKeptFocus();

  /** Once it is trusted, the button that opened the dialog has gone. */
  function endReview() {
    flushSync(() => setReviewing(false));
    item.current?.querySelector("button")?.focus();
  }

  return (
    <li
      ref={item}
      tabIndex={-1}
      className="flex min-h-11 items-center gap-2.5 rounded-lg px-2 py-1 outline-none has-focus-visible:bg-subtle hover:bg-subtle"
    >
      <div
        className={`flex min-w-0 flex-1 items-center gap-2.5 ${row.hasSwitch || row.action ? "" : "text-muted"}`}
      >
        <MarkTile brand={server.integration} />
        <div className="min-w-0">
          <p id={`${id}-name`} title={server.label} className="truncate font-medium leading-4.5">
            {server.label}
          </p>
          <StatusWords id={`${id}-status`} status={row} />
        </div>
      </div>
      {row.action === "connect" && (
        <Button look="link" aria-describedby={`${id}-name`} onClick={onConnect}>
          Connect in Settings
        </Button>
      )}
      {row.action === "review" && (
        <Button look="link" aria-describedby={`${id}-name`} onClick={() => setReviewing(true)}>
          Review
        </Button>
      )}
      {reviewing && <TrustDialog id={server.id} label={server.label} onClose={endReview} />}
      {row.action === "retry" && (
        <Button
          look="link"
          aria-describedby={`${id}-name`}
          busy={retry.isPending}
          onClick={() => retry.mutate()}
        >
          {retry.isPending ? "Trying…" : "Try again"}
        </Button>
      )}
      {row.hasSwitch && (
        <Switch.Root
          aria-label={server.label}
          aria-describedby={`${id}-status`}
          checked={on}
          onCheckedChange={onSwitch}
          className="relative h-4 w-7 shrink-0 rounded-full bg-edge outline-offset-2 before:absolute before:-inset-2 motion-safe:transition-colors aria-checked:bg-accent"
        >
          <Switch.Thumb className="block size-3 translate-x-0.5 rounded-full bg-page motion-safe:transition-transform data-[state=checked]:translate-x-3.5" />
        </Switch.Root>
      )}
    </li>
  );
}

/** When a change of state removes the control that has the focus, the focus stays in the row. */
function useKeptFocus() {
  const row = useRef<HTMLLIElement>(null);
  // Read while rendering, because by the time of any effect the control has gone.
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || row.current?.contains(document.activeElement)) return;
    (row.current?.querySelector("button") ?? row.current)?.focus();
  });
  return row;
}
