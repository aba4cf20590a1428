import type { ContentPart, ItemOf } from "@patchbay/contract";
import { use, useState } from "react";
import { CopyButton } from "../ui/copy-button.tsx";
import { formatDuration } from "../ui/format.ts";
import { Mark } from "../ui/mark.tsx";
import { Spinner } from "../ui/states.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { describeCall } from "./describe-call.ts";
import { Diff, DiffCount } from "./diff.tsx";
import { Line } from "./line.tsx";
import { TranscriptScope, useServerLookup } from "./scope.ts";

type Call = ItemOf<"tool">;

/** A change of up to this many lines is shown without being asked for. */
const SMALL_CHANGE = 16;

export function ToolCall({ item }: { item: Call }) {
  const { status, diff, approval, origin } = item;
  const { Icon, verb, subject } = describeCall(item, use(TranscriptScope).workspace);
  const serverOf = useServerLookup();
  const server = origin && serverOf(origin.server);
  const [toggled, setToggled] = useState<boolean>();
  const asking = status === "waiting" && approval;
  const changed = status === "done" && diff;
  const open = toggled ?? Boolean(changed && changed.added + changed.removed <= SMALL_CHANGE);

  return (
    <div>
      <Line
        icon={status === "running" ? <Spinner /> : server ? <Mark brand={server.integration} /> : <Icon />}
        open={open}
        onToggle={setToggled}
        end={<Outcome item={item} />}
      >
        <span className="max-w-2/5 shrink-0 truncate">{server?.label ?? verb}</span>{" "}
        <code className="truncate text-muted text-xs">{subject}</code>{" "}
      </Line>
      <div className="mt-1 mb-1.5 ml-5.75 space-y-2 empty:hidden">
        {open && (changed ? <Diff diff={changed} /> : <Details item={item} />)}
        {asking && <ApprovalCard key={asking.id} approval={asking} diff={diff} />}
      </div>
    </div>
  );
}

function Outcome({ item: { status, summary, diff, durationMs, origin } }: { item: Call }) {
  switch (status) {
    case "running":
      return summary;
    case "waiting":
      return <span className="text-warn">Needs approval</span>;
    case "error":
      return <span className="text-danger">{summary ?? "Failed"}</span>;
    case "refused":
      return <span className="text-warn">{summary ?? "Refused"}</span>;
    case "interrupted":
      return <span className="text-warn">Interrupted</span>;
    case "done":
      if (diff) return <DiffCount diff={diff} />;
      return (
        summary ?? (durationMs !== undefined && (origin || durationMs >= 100) && formatDuration(durationMs))
      );
  }
}

function Details({ item: { name, input, output = [], status } }: { item: Call }) {
  const command = name === "shell" && input instanceof Object && "command" in input && input.command;
  return (
    <div className="divide-y overflow-hidden rounded-lg border bg-subtle/60">
      <Text
        label="input"
        className="text-muted"
        text={typeof command === "string" ? command : (JSON.stringify(input, null, 2) ?? "")}
      />
      {output.map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a result's parts never move
        <Part key={index} part={part} />
      ))}
      {status === "done" && output.length === 0 && <p className="px-3 py-2 text-muted text-xs">No output.</p>}
    </div>
  );
}

function Part({ part }: { part: ContentPart }) {
  if (part.type === "text") return <Text label="output" text={part.text} />;
  return (
    <div className="p-3">
      <img
        alt="Returned by the tool"
        src={`data:${encodeURI(part.mediaType)};base64,${part.base64}`}
        className="max-h-96 rounded"
      />
    </div>
  );
}

function Text({ label, text, className = "" }: { label: string; text: string; className?: string }) {
  return (
    <div className="group relative">
      <pre
        className={`wrap-anywhere max-h-80 overflow-y-auto whitespace-pre-wrap py-2 pr-9 pl-3 text-xs leading-5 -outline-offset-2 ${className}`}
      >
        {text}
      </pre>
      <CopyButton
        label={`Copy ${label}`}
        text={text}
        className="absolute top-1.5 right-2 opacity-0 focus-visible:opacity-100 group-hover:opacity-100"
      />
    </div>
  );
}
