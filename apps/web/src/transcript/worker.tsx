import { plural, t } from "@lingui/core/macro";
import type { ItemOf } from "@patchbay/contract";
import { Bot } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { Markdown } from "../markdown/markdown.tsx";
import { formatDuration } from "../ui/format.ts";
import { Spinner } from "../ui/states.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { describeCall, textArgument } from "./describe-call.ts";
import { Aside, Line } from "./line.tsx";
import { asksPerson, type Row, showsApp } from "./rows.ts";
import { TranscriptScope } from "./scope.ts";
import { Outcome } from "./tool-call.tsx";

type Call = ItemOf<"tool">;

interface Props {
  /** Absent while the page that holds it has not been read. */
  call?: Call;
  work: Row[];
  draw(row: Row): ReactNode;
}

/** A `task` call. Folded, it still shows whatever its worker is asking the person, and its apps. */
export function Worker({ call, work, draw }: Props) {
  const [open, setOpen] = useState(false);
  const prompt = textArgument(call?.input, call?.view?.body);
  const title = textArgument(call?.input, call?.view?.subject) || prompt?.slice(0, 200) || t`Begun earlier`;
  const who = ["subagent", "engine"]
    .flatMap((key) => textArgument(call?.input, key)?.slice(0, 200) || [])
    .join(" · ");
  const calls = work.flatMap(({ item }) => (item.kind === "tool" ? item : []));
  const questions = work.filter(asksPerson);
  const unfolded = work.filter((row) => asksPerson(row) || showsApp(row));
  const running = call?.status === "running" && questions.length === 0;
  const approval = call?.status === "waiting" && call.approval;
  const report = call && reportOf(call, work);

  return (
    <>
      <Line
        icon={running ? <Spinner /> : <Bot />}
        open={open}
        onToggle={setOpen}
        end={
          questions.length > 0 ? (
            <span className="text-warn">{t`Needs your answer`}</span>
          ) : (
            <Progress call={call} calls={calls} />
          )
        }
      >
        <span className="shrink-0">{t`Worker`}</span>{" "}
        {who && (
          <>
            <code className="max-w-1/2 shrink-0 truncate text-xs">{who}</code>{" "}
          </>
        )}
        <span className="truncate text-muted">{title}</span>{" "}
      </Line>
      {(open || approval || unfolded.length > 0) && (
        <Aside aria-label={t`Worker: ${title}`}>
          {open && prompt && (
            <p className="wrap-anywhere mb-1 max-h-40 overflow-y-auto whitespace-pre-wrap pt-0.5 text-muted">
              {prompt}
            </p>
          )}
          {approval && <ApprovalCard key={approval.id} approval={approval} />}
          {(open ? work : unfolded).map(draw)}
          {open && report && (
            <div className="pt-1.5">
              <Markdown text={report} />
            </div>
          )}
        </Aside>
      )}
    </>
  );
}

/** The call's result, unless it only repeats the worker's last words. */
function reportOf({ output = [] }: Call, work: Row[]): string | undefined {
  const text = output.map((part) => (part.type === "text" ? part.text : "")).join("\n");
  const last = work.at(-1)?.item;
  return last?.kind === "assistant" && last.text.trim() === text.trim() ? undefined : text;
}

function Progress({ call, calls }: { call?: Call; calls: Call[] }) {
  const { workspace } = use(TranscriptScope);
  const latest = calls.at(-1);
  if (!call) return null;
  if (call.status === "running" && latest) {
    const { verb, subject } = describeCall(latest, workspace);
    return (
      <span aria-live="off">
        {verb} <code className="text-xs">{subject}</code>
      </span>
    );
  }
  if (call.status !== "done") return <Outcome item={call} />;
  const took = call.durationMs === undefined ? "" : ` · ${formatDuration(call.durationMs)}`;
  return plural(calls.length, { one: "# call", other: "# calls" }) + took;
}
