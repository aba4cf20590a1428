import { t } from "@lingui/core/macro";
import type { ItemOf } from "@patchbay/contract";
import {
  ArrowRightLeft,
  Brain,
  CircleAlert,
  FoldVertical,
  Info,
  RotateCw,
  TriangleAlert,
} from "lucide-react";
import { useState } from "react";
import { sayField } from "../i18n/say.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { Spinner } from "../ui/states.tsx";
import { useNow } from "../ui/use-now.ts";
import { Aside, Line } from "./line.tsx";

export function Busy({ children }: { children: string }) {
  return (
    <p className="flex h-6.75 items-center gap-2 pl-px text-muted">
      <Spinner /> {children}
    </p>
  );
}

export function Compaction({ item: { status, summary } }: { item: ItemOf<"compaction"> }) {
  const [open, setOpen] = useState(false);
  if (status === "running") return <Busy>{t`Compacting the conversation…`}</Busy>;
  if (status === "failed") return <Notice level="warning" text={t`The conversation was not compacted.`} />;
  return (
    <>
      <Line icon={<FoldVertical />} open={open} onToggle={setOpen}>
        <span className="shrink-0">{t`Compacted`}</span>{" "}
        <span className="truncate text-muted">{t`The model now sees a summary of the older messages`}</span>
      </Line>
      {open && (
        <Aside className="text-muted">
          <Markdown text={summary ?? ""} />
        </Aside>
      )}
    </>
  );
}

export function EngineMark({ text }: { text: string }) {
  return (
    <p className="my-4 flex items-center gap-2 text-muted text-xs before:mr-1 before:flex-1 before:border-line before:border-t after:ml-1 after:flex-1 after:border-line after:border-t">
      <ArrowRightLeft className="size-3.25" /> {text}
    </p>
  );
}

export function Reasoning({ text, streaming }: { text: string; streaming: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Line
        icon={<Brain className={streaming ? "motion-safe:animate-pulse" : ""} />}
        open={open}
        onToggle={setOpen}
      >
        <span className="text-muted">{streaming ? t`Thinking…` : t`Thought`}</span>
      </Line>
      {open && (
        <Aside className="text-muted">
          <Markdown text={text} streaming={streaming} />
        </Aside>
      )}
    </div>
  );
}

export function Retry({
  item: { reason, reasonPhrase, attempt, maxAttempts, retryAt },
}: {
  item: ItemOf<"retry">;
}) {
  return (
    <div className="wrap-anywhere flex gap-2 py-1 text-muted">
      <RotateCw className={`mt-0.5 size-3.75 ${retryAt ? "text-warn" : ""}`} />
      <p>
        {retryAt ? <Countdown until={retryAt} /> : t`Request failed`}{" "}
        {retryAt && t`(attempt ${attempt} of ${maxAttempts})`} · {sayField(reason, reasonPhrase)}
      </p>
    </div>
  );
}

function Countdown({ until }: { until: string }) {
  const seconds = Math.ceil((Date.parse(until) - useNow(250)) / 1000);
  return (
    <span role="timer" aria-live="off" className="text-text tabular-nums">
      {seconds > 0 ? t`Retrying in ${seconds} s` : t`Retrying now`}
    </span>
  );
}

const notices = {
  info: { Icon: Info, label: t`Note`, box: "py-1 text-muted", icon: "" },
  warning: { Icon: TriangleAlert, label: t`Warning`, box: "py-1 text-muted", icon: "text-warn" },
  error: {
    Icon: CircleAlert,
    label: t`Error`,
    box: "my-2 rounded-lg bg-danger/10 px-3 py-2",
    icon: "text-danger",
  },
};

export function Notice({ level, text }: Pick<ItemOf<"notice">, "level" | "text">) {
  const { Icon, label, box, icon } = notices[level];
  return (
    <p className={`wrap-anywhere flex gap-2 whitespace-pre-wrap ${box}`}>
      <Icon role="img" aria-hidden={false} aria-label={label} className={`mt-0.5 size-3.75 ${icon}`} />
      {text}
    </p>
  );
}
