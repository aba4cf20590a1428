import { t } from "@lingui/core/macro";
import type { TranscriptWatch } from "@patchbay/client";
import { type AgentStatus, limits } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { ArrowDown } from "lucide-react";
import { memo, useEffect, useEffectEvent, useMemo, useState } from "react";
import { FileLinks } from "../editors/file-links.tsx";
import { useServers } from "../servers/queries.ts";
import { useObservable } from "../state/use-observable.ts";
import { Button } from "../ui/button.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { GoOn } from "./go-on.tsx";
import { asksPerson, isWaitingMessage, rowsOf, showsProgress, withStreaming } from "./rows.ts";
import { type Edit, TranscriptItems, TranscriptScope } from "./scope.ts";
import { StartCoding } from "./start-coding.tsx";
import { Busy } from "./status-lines.tsx";
import { drawRow, Rows } from "./transcript-row.tsx";
import { Tray } from "./tray.tsx";
import { useFolds } from "./use-folds.ts";
import { useMatch } from "./use-match.ts";
import { useScrolling } from "./use-scrolling.ts";

interface Props {
  id: string;
  workspace: string;
  status: AgentStatus;
  watch: TranscriptWatch;
}

export const TranscriptView = memo(function TranscriptView({ id, workspace, status, watch }: Props) {
  const { transcript, error } = useObservable(watch);
  const servers = useServers().data?.servers;
  const [edits] = useState(() => new Map<string, Edit>());
  const { scroller, isReading, atEnd, toEnd, toItem, nearStart } = useScrolling(transcript.items[0]?.id);
  const stored = useMemo(() => rowsOf(transcript.items), [transcript.items]);
  const { rows: folded, setFold } = useFolds(stored, isReading);
  const scope = useMemo(
    () => ({ agentId: id, workspace, servers: servers ?? [], edits, setFold }),
    [id, workspace, servers, edits, setFold],
  );
  const all = withStreaming(folded, transcript.streaming);
  const rows = all.filter(({ item }) => !isWaitingMessage(item));
  const last = rows.findLast(({ item }) => item.kind !== "job");

  const earlier = useMutation({ mutationFn: watch.readEarlier });
  const hasEarlier = transcript.earlier !== undefined;
  const canRead = hasEarlier && !earlier.isPending && !earlier.isError;
  const lastMessage = transcript.items.findLast((item) => item.kind === "user")?.id;
  const showMessage = useEffectEvent(toEnd);
  useEffect(() => {
    if (lastMessage) showMessage();
  }, [lastMessage]);

  // After the effect above, so that opening a chat at a match does not end at its last message.
  const seeking = useMatch(transcript, toItem);
  // Other workers can push a question off the latest page, though never out of the running turn.
  const lostQuestion =
    status === "waiting" && !rows.some((row) => asksPerson(row) || row.item.kind === "turn-end");
  const readEarlier = useEffectEvent(() => {
    if (seeking) earlier.mutate(limits.page);
    else if (lostQuestion || nearStart.now()) earlier.mutate(undefined);
  });
  const wantedPage = canRead && (seeking || lostQuestion || nearStart.seen) ? transcript.earlier : undefined;
  useEffect(() => {
    if (wantedPage !== undefined) readEarlier();
  }, [wantedPage]);

  const goingBack = seeking && !earlier.isError;
  const midTurn = status === "running" && last && last.item.kind !== "turn-end";
  const plan = last?.item.kind === "turn-end" && last.item.outcome === "done" && last.reply;

  return (
    <TranscriptScope value={scope}>
      <TranscriptItems value={transcript.items}>
        <div className="@container relative flex min-h-0 flex-1 flex-col">
          <div
            ref={scroller}
            role="log"
            aria-label={t`Transcript`}
            // A reply is announced once it is whole, not token by token.
            aria-busy={transcript.streaming.length > 0}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            tabIndex={0}
            className="relative min-h-0 flex-1 overflow-y-auto overflow-x-hidden -outline-offset-2 [scrollbar-gutter:stable_both-edges]"
          >
            <div className="column column-in-gutters pt-2 pb-8">
              {hasEarlier &&
                (earlier.error ? (
                  <Failed
                    what={t`Could not read earlier messages.`}
                    error={earlier.error}
                    retry={() => earlier.mutate(undefined)}
                  />
                ) : (
                  <Button
                    look="quiet"
                    className="mx-auto flex!"
                    busy={earlier.isPending}
                    onClick={() => earlier.mutate(undefined)}
                  >
                    {earlier.isPending ? t`Reading earlier messages…` : t`Show earlier messages`}
                  </Button>
                ))}
              <FileLinks workspace={workspace}>
                <Rows rows={rows} />
              </FileLinks>
              {midTurn && !rows.findLast(showsProgress) && <Busy>{t`Working…`}</Busy>}
              {plan && <StartCoding plan={plan} />}
              {last?.item.kind === "turn-end" && last.item.engineFailed && <GoOn />}
              {all.filter(({ item }) => isWaitingMessage(item)).map(drawRow)}
              {error ? (
                <Failed what={t`Could not read the transcript. Trying again…`} error={error} />
              ) : transcript.seq === undefined ? (
                <Loading>{t`Reading the transcript…`}</Loading>
              ) : (
                all.length === 0 && <Empty>{t`No messages yet.`}</Empty>
              )}
            </div>
          </div>
          <div className="pointer-events-none absolute inset-x-3 bottom-0 h-5 bg-linear-to-t from-page" />
          {!atEnd && !goingBack && (
            <Button className={pill} onClick={toEnd}>
              <ArrowDown className="size-3.5" /> {status === "waiting" ? t`Needs your answer` : t`Latest`}
            </Button>
          )}
          {goingBack && (
            <div className={`${pill} border bg-raised *:py-1.5`}>
              <Loading>{t`Going back to the match…`}</Loading>
            </div>
          )}
        </div>
      </TranscriptItems>
      <Tray items={transcript.items} unread={transcript.unread} />
    </TranscriptScope>
  );
});

const pill = "absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full! shadow-sm";
