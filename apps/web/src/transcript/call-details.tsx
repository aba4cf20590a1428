import { t } from "@lingui/core/macro";
import type { ItemOf, OutputPart } from "@patchbay/contract";
import { useLayoutEffect, useRef } from "react";
import { CopyButton } from "../ui/copy-button.tsx";
import { textArgument } from "./describe-call.ts";
import { ReturnedImage } from "./returned-images.tsx";

export const detailsBox = "divide-y overflow-hidden rounded-lg border bg-subtle/60";

export function CallDetails({ item: { view, input, output = [], status } }: { item: ItemOf<"tool"> }) {
  const text = textArgument(input, view?.body);
  const workdir = view?.action === "run" && textArgument(input, "workdir");
  return (
    <div className={detailsBox}>
      {workdir && <p className="wrap-anywhere px-3 py-2 text-muted text-xs">{t`In ${workdir}`}</p>}
      <PlainText
        copyLabel={t`Copy input`}
        className="text-muted"
        text={text ?? JSON.stringify(input, null, 2) ?? ""}
      />
      {output.map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a result's parts never move
        <Part key={index} part={part} growing={status === "running"} />
      ))}
      {status === "done" && output.length === 0 && (
        <p className="px-3 py-2 text-muted text-xs">{t`No output.`}</p>
      )}
    </div>
  );
}

function Part({ part, growing }: { part: OutputPart; growing: boolean }) {
  if (part.type === "text")
    return <PlainText copyLabel={t`Copy output`} text={part.text} growing={growing} />;
  return (
    <div className="flex p-3">
      <ReturnedImage image={part} large />
    </div>
  );
}

interface TextProps {
  copyLabel: string;
  text: string;
  /** Keeps the end in view, unless the reader has scrolled up. */
  growing?: boolean;
  className?: string;
}

export function PlainText({ copyLabel, text, growing, className = "" }: TextProps) {
  const box = useRef<HTMLPreElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (growing && text && following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [growing, text]);
  return (
    <div className="group relative">
      <pre
        ref={box}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 8;
        }}
        className={`wrap-anywhere max-h-80 overflow-y-auto whitespace-pre-wrap py-2 pr-9 pl-3 text-xs leading-5 -outline-offset-2 ${className}`}
      >
        {text}
      </pre>
      <CopyButton
        label={copyLabel}
        text={text}
        className="absolute top-1.5 right-2 opacity-0 focus-visible:opacity-100 group-hover:opacity-100"
      />
    </div>
  );
}

const TAIL_LINES = 5;

/** The last lines of a command that is still running. They change too fast to be read aloud. */
export function OutputTail({ output = [] }: { output?: OutputPart[] }) {
  const text = output.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (!text.trim()) return null;
  return (
    <pre aria-live="off" className={`${detailsBox} text-ellipsis px-3 py-2 text-muted text-xs leading-5`}>
      {text.trimEnd().split("\n").slice(-TAIL_LINES).join("\n")}
    </pre>
  );
}
