import { t } from "@lingui/core/macro";
import type { ItemOf } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { use, useState } from "react";
import { ChangedFiles } from "../changes/changed-files.tsx";
import { Diff, DiffCount, withLessContext } from "../changes/diff.tsx";
import { totalOf } from "../changes/use-changes.ts";
import { sayField } from "../i18n/say.ts";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { formatDuration } from "../ui/format.ts";
import { Mark } from "../ui/mark.tsx";
import { Spinner } from "../ui/states.tsx";
import { toastFailure } from "../ui/toast.ts";
import { AnsweredBy } from "./answered-by.tsx";
import { AppCard } from "./app-card.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { CallDetails, OutputTail } from "./call-details.tsx";
import { describeCall } from "./describe-call.ts";
import { Line, Under } from "./line.tsx";
import { imagesOf, ReturnedImages } from "./returned-images.tsx";
import { TranscriptScope, useEngineSupports, useServerLookup } from "./scope.ts";

type Call = ItemOf<"tool">;

/** A change of up to this many lines is shown without being asked for. */
const SMALL_CHANGE = 16;

export function ToolCall({ item }: { item: Call }) {
  const { status, diff, approval, origin } = item;
  const { Icon, verb, subject } = describeCall(item, use(TranscriptScope).workspace);
  const serverOf = useServerLookup();
  const server = origin && serverOf(origin.server);
  const [toggled, setToggled] = useState<boolean>();
  const running = status === "running";
  const asking = status === "waiting" && approval;
  const changed = linesChanged(item);
  const open = toggled ?? Boolean(changed && changed.added + changed.removed <= SMALL_CHANGE);

  return (
    <>
      <Line
        icon={running ? <Spinner /> : server ? <Mark brand={server.integration} /> : <Icon />}
        open={open}
        onToggle={setToggled}
        end={
          <>
            <AnsweredBy item={item} />
            <Outcome item={item} />
          </>
        }
        action={running && item.view?.action === "run" && <SendToBackground itemId={item.id} />}
      >
        <span className="max-w-2/5 shrink-0 truncate">{server?.label ?? verb}</span>{" "}
        <code className="truncate text-muted text-xs">{subject}</code>{" "}
      </Line>
      <Under>
        {open && <Opened item={item} />}
        {!open && running && <OutputTail output={item.output} />}
        {!open && <ReturnedImages images={imagesOf(item)} />}
        {asking && <ApprovalCard key={asking.id} approval={asking} diff={diff} />}
        {item.app && server && <AppCard itemId={item.id} app={item.app} server={server.label} />}
      </Under>
    </>
  );
}

function linesChanged({ status, diff, changes }: Call) {
  return status === "done" ? (diff ?? (changes && totalOf(changes))) : undefined;
}

function Opened({ item }: { item: Call }) {
  const { status, diff, changes } = item;
  if (status === "done" && diff) return <Diff diff={withLessContext(diff)} />;
  if (!changes) return <CallDetails item={item} />;
  return (
    <div className="max-h-112 overflow-y-auto rounded-lg border [&_li:last-child]:border-b-0">
      <ChangedFiles files={changes.map((file) => ({ ...file, ...withLessContext(file) }))} />
    </div>
  );
}

export function Outcome({ item }: { item: Call }) {
  const { status, durationMs, origin } = item;
  const changed = linesChanged(item);
  const summary = sayField(item.summary, item.summaryPhrase);
  if (item.cutOff) return <span className="text-warn">{t`Cut off`}</span>;
  switch (status) {
    case "running":
      return summary;
    case "waiting":
      return <span className="text-warn">{t`Needs approval`}</span>;
    case "error":
      return <span className="text-danger">{summary ?? t`Failed`}</span>;
    case "refused":
      return <span className="text-warn">{summary ?? t`Refused`}</span>;
    case "interrupted":
      return <span className="text-warn">{t`Interrupted`}</span>;
    case "done":
      if (changed) return <DiffCount diff={changed} />;
      return (
        summary ?? (durationMs !== undefined && (origin || durationMs >= 100) && formatDuration(durationMs))
      );
  }
}

function SendToBackground({ itemId }: { itemId: string }) {
  const { api, navigation } = useServices();
  const { agentId } = use(TranscriptScope);
  const move = useMutation({
    mutationFn: () => api.agents.background({ id: agentId, itemId }),
    onMutate: navigation.focusComposer,
    onError: toastFailure(t`Could not send the command to the background`),
  });
  if (!useEngineSupports("backgrounding")) return null;
  return (
    <Button look="link" className="appear-late" busy={move.isPending} onClick={() => move.mutate()}>
      {t`Send to background`}
    </Button>
  );
}
