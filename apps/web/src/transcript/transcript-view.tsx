import { watchTranscript } from "@patchbay/client";
import type { AgentStatus } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { ArrowDown } from "lucide-react";
import { memo, useEffect, useEffectEvent, useMemo } from "react";
import { useServers } from "../app/queries.ts";
import { useServices } from "../app/services.ts";
import { useObservable } from "../app/use-observable.ts";
import { Button } from "../ui/button.tsx";
import { Empty, Failed, Loading, Spinner } from "../ui/states.tsx";
import { rowsOf, turnFacts, wasResent } from "./rows.ts";
import { TranscriptScope } from "./scope.ts";
import { TranscriptRow } from "./transcript-row.tsx";
import { useScrolling } from "./use-scrolling.ts";

interface Props {
  id: string;
  workspace: string;
  status: AgentStatus;
}

export default memo(function TranscriptView({ id, workspace, status }: Props) {
  const { connection } = useServices();
  const watch = useMemo(() => watchTranscript(connection, id), [connection, id]);
  useEffect(() => watch.start(), [watch]);
  const { transcript, error } = useObservable(watch);
  const servers = useServers(workspace).data?.servers;
  const scope = useMemo(() => ({ agentId: id, workspace, servers: servers ?? [] }), [id, workspace, servers]);
  const facts = useMemo(() => turnFacts(transcript.items), [transcript.items]);
  const rows = rowsOf(transcript);

  const earlier = useMutation({ mutationFn: watch.readEarlier });
  const hasEarlier = transcript.earlier !== undefined;
  const { scroller, atEnd, toEnd } = useScrolling(rows[0]?.id, () => {
    if (hasEarlier && !earlier.isPending && !earlier.isError) earlier.mutate();
  });

  const lastMessage = transcript.items.findLast((item) => item.kind === "user")?.id;
  const showMessage = useEffectEvent(toEnd);
  useEffect(() => {
    if (lastMessage) showMessage();
  }, [lastMessage]);

  const firstQueued = rows.findIndex((row) => row.kind === "user" && row.delivery === "queued");
  const turnRows = firstQueued < 0 ? rows : rows.slice(0, firstQueued);
  const last = turnRows.at(-1);
  const showsProgress =
    transcript.streaming.length > 0 ||
    (last?.kind === "tool" && last.status === "running") ||
    (last?.kind === "retry" && last.retryAt !== undefined);
  const drawn = rows.map((row) => (
    <TranscriptRow
      key={row.id}
      row={row}
      facts={facts.get(row.id)}
      resent={wasResent(row, transcript.items)}
    />
  ));
  if (status === "running" && last && last.kind !== "turn-end" && !showsProgress) {
    drawn.splice(
      turnRows.length,
      0,
      <p key="working" className="flex h-6.75 items-center gap-2 pl-px text-muted">
        <Spinner /> Working…
      </p>,
    );
  }

  return (
    <TranscriptScope value={scope}>
      <div
        ref={scroller}
        role="log"
        aria-label="Transcript"
        // A reply is announced once it is whole, not token by token.
        aria-busy={transcript.streaming.length > 0}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2 [scrollbar-gutter:stable_both-edges]"
      >
        <div className="column pt-2 pb-8">
          {hasEarlier &&
            (earlier.error ? (
              <Failed what="Could not read earlier messages." error={earlier.error} retry={earlier.mutate} />
            ) : (
              <Button
                look="quiet"
                className="mx-auto flex!"
                busy={earlier.isPending}
                onClick={() => earlier.mutate()}
              >
                {earlier.isPending ? "Reading earlier messages…" : "Show earlier messages"}
              </Button>
            ))}
          {drawn}
          {error ? (
            <Failed what="Could not read the transcript. Trying again…" error={error} />
          ) : transcript.seq === undefined ? (
            <Loading>Reading the transcript…</Loading>
          ) : (
            rows.length === 0 && <Empty>No messages yet.</Empty>
          )}
        </div>
      </div>
      {!atEnd && (
        <Button
          className="absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full! shadow-sm"
          onClick={toEnd}
        >
          <ArrowDown className="size-3.5" /> {status === "waiting" ? "Needs your answer" : "Latest"}
        </Button>
      )}
    </TranscriptScope>
  );
});
