import { t } from "@lingui/core/macro";
import { placeName } from "@patchbay/contract";
import { ScanEye } from "lucide-react";
import { use, useState } from "react";
import { costOf, type Opinion, Outcome, Remarks, StopOpinion } from "../changes/opinion/outcome.tsx";
import { formatDuration, formatTokens } from "../ui/format.ts";
import { showHidden } from "../ui/show-hidden.ts";
import { Spinner } from "../ui/states.tsx";
import { Line, Under } from "./line.tsx";
import { TranscriptScope } from "./scope.ts";

/** A second opinion, and its receipt. It keeps every finding, whatever the person did with it. */
export function ReviewLine({ item }: { item: Opinion }) {
  const { agentId } = use(TranscriptScope);
  const [open, setOpen] = useState(false);
  const { reviewer, model, status, findings, tokens, durationMs } = item;
  const receipt = [
    durationMs && formatDuration(durationMs),
    tokens && t`${formatTokens(tokens)} tokens`,
    costOf(item),
  ];
  return (
    <div className="mt-2">
      <Line
        icon={status === "running" ? <Spinner /> : <ScanEye />}
        open={open}
        onToggle={setOpen}
        end={<Outcome opinion={item} />}
        action={status === "running" && <StopOpinion chatId={agentId} />}
      >
        <span className="truncate">{t`Review by ${reviewer}`}</span>{" "}
      </Line>
      {open && (
        <Under>
          <code className="wrap-anywhere block text-muted text-xs">{model}</code>
          <Remarks opinion={item} />
          {findings.map((finding) => (
            <p key={finding.id} className="wrap-anywhere whitespace-pre-wrap">
              <code className="block text-muted text-xs">{showHidden(placeName(finding))}</code>
              {finding.text}
            </p>
          ))}
        </Under>
      )}
      <p className="ml-5.75 flex flex-wrap gap-x-3 pb-1 text-muted text-xs empty:hidden">
        {receipt.filter(Boolean).map((part) => (
          <span key={part}>{part}</span>
        ))}
      </p>
    </div>
  );
}
