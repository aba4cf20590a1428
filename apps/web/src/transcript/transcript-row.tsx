import type { ItemOf } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { Brain, CircleAlert, Info, RotateCw, TriangleAlert } from "lucide-react";
import { memo, use, useState } from "react";
import { useServices } from "../app/services.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { Boundary } from "../ui/boundary.tsx";
import { Button } from "../ui/button.tsx";
import { toastFailure } from "../ui/toast.ts";
import { useNow } from "../ui/use-now.ts";
import { Elicitation } from "./elicitation.tsx";
import { Line } from "./line.tsx";
import type { Row, TurnFacts } from "./rows.ts";
import { TranscriptScope } from "./scope.ts";
import { ToolCall } from "./tool-call.tsx";
import { TurnEnd } from "./turn-end.tsx";

interface Props {
  row: Row;
  facts?: TurnFacts;
  /** True for an unsent message that has since been sent again. */
  resent: boolean;
}

export const TranscriptRow = memo(function TranscriptRow(props: Props) {
  return <Boundary what="This part of the chat">{draw(props)}</Boundary>;
});

function draw({ row, facts, resent }: Props) {
  const streaming = !("seq" in row);
  switch (row.kind) {
    case "user":
      return <UserMessage item={row} resent={resent} />;
    case "assistant":
      return (
        <div className="my-2.5">
          <Markdown text={row.text} streaming={streaming} />
        </div>
      );
    case "reasoning":
      return <Reasoning text={row.text} streaming={streaming} />;
    case "tool":
      return <ToolCall item={row} />;
    case "elicitation":
      return <Elicitation item={row} />;
    case "retry":
      return <Retry item={row} />;
    case "notice":
      return <Notice item={row} />;
    case "turn-end":
      return <TurnEnd item={row} facts={facts} />;
  }
}

function UserMessage({ item: { text, delivery }, resent }: { item: ItemOf<"user">; resent: boolean }) {
  return (
    <div className="my-4.5 flex flex-col items-end gap-1 pl-12">
      <p
        className={`wrap-anywhere max-h-[60vh] overflow-y-auto whitespace-pre-wrap rounded-xl border px-3 py-1.5 text-base ${delivery ? "border-edge border-dashed text-muted" : "border-subtle bg-subtle"}`}
      >
        {text}
      </p>
      {delivery === "queued" && <p className="text-muted text-xs">Queued for the next turn</p>}
      {delivery === "unsent" &&
        (resent ? <p className="text-muted text-xs">Sent again below</p> : <SendAgain text={text} />)}
    </div>
  );
}

function SendAgain({ text }: { text: string }) {
  const { agents } = useServices();
  const { agentId } = use(TranscriptScope);
  const send = useMutation({
    mutationFn: () => agents.send(agentId, text),
    onError: toastFailure("Could not send the message"),
  });
  return (
    <p className="flex items-center gap-2 text-muted text-xs">
      Not sent
      <Button look="link" busy={send.isPending} onClick={() => send.mutate()}>
        Send again
      </Button>
    </p>
  );
}

function Reasoning({ text, streaming }: { text: string; streaming: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Line
        icon={<Brain className={streaming ? "motion-safe:animate-pulse" : ""} />}
        open={open}
        onToggle={setOpen}
      >
        <span className="text-muted">{streaming ? "Thinking…" : "Thought"}</span>
      </Line>
      {open && (
        <div className="mb-2 ml-1.75 border-l pl-3.75 text-muted *:text-sm">
          <Markdown text={text} streaming={streaming} />
        </div>
      )}
    </div>
  );
}

function Retry({ item: { reason, attempt, maxAttempts, retryAt } }: { item: ItemOf<"retry"> }) {
  return (
    <div className="wrap-anywhere flex gap-2 py-1 text-muted">
      <RotateCw className={`mt-0.5 size-3.75 ${retryAt ? "text-warn" : ""}`} />
      <p>
        {retryAt ? <Countdown until={retryAt} /> : "Request failed"}{" "}
        {retryAt && `(attempt ${attempt} of ${maxAttempts})`} · {reason}
      </p>
    </div>
  );
}

function Countdown({ until }: { until: string }) {
  const seconds = Math.ceil((Date.parse(until) - useNow(250)) / 1000);
  return (
    <span role="timer" aria-live="off" className="text-text tabular-nums">
      {seconds > 0 ? `Retrying in ${seconds} s` : "Retrying now"}
    </span>
  );
}

const notices = {
  info: { Icon: Info, box: "py-1 text-muted", icon: "" },
  warning: { Icon: TriangleAlert, box: "py-1 text-muted", icon: "text-warn" },
  error: { Icon: CircleAlert, box: "my-2 rounded-lg bg-danger/10 px-3 py-2", icon: "text-danger" },
};

function Notice({ item: { level, text } }: { item: ItemOf<"notice"> }) {
  const { Icon, box, icon } = notices[level];
  return (
    <p className={`wrap-anywhere flex gap-2 whitespace-pre-wrap ${box}`}>
      <Icon role="img" aria-hidden={false} aria-label={level} className={`mt-0.5 size-3.75 ${icon}`} />
      {text}
    </p>
  );
}
