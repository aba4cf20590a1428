import { plural, t } from "@lingui/core/macro";
import { type ItemOf, splitCapability, type UndoDirection } from "@patchbay/contract";
import { use, useState } from "react";
import { countsOf } from "../capabilities/kinds.tsx";
import { DiffCount } from "../changes/diff.tsx";
import { UndoDialog } from "../changes/undo-dialog.tsx";
import { directionsOf, partlyUndone } from "../changes/undo-state.ts";
import { useServices } from "../state/services.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { formatCost, formatDuration, formatTokens } from "../ui/format.ts";
import { ForkButton } from "./fork-button.tsx";
import { ReceiptDetails } from "./receipt.tsx";
import type { Row } from "./rows.ts";
import { TranscriptScope, useServerLookup } from "./scope.ts";

const outcomes = {
  done: null,
  stopped: <span>{t`Stopped`}</span>,
  failed: <span className="text-danger">{t`Failed`}</span>,
  interrupted: <span className="text-warn">{t`Interrupted`}</span>,
};

const action = "h-6 shrink-0 rounded-sm underline-offset-2 hover:text-text hover:underline";

export function TurnEnd({
  item,
  used = [],
  reply,
  hasFold,
}: { item: ItemOf<"turn-end"> } & Pick<Row, "used" | "reply" | "hasFold">) {
  const { navigation } = useServices();
  const { agentId } = use(TranscriptScope);
  const [undoing, setUndoing] = useState<UndoDirection>();
  const [expanded, setExpanded] = useState(false);
  const serverOf = useServerLookup();
  const { changes, undone, messageId, receipt } = item;
  const names = (ids: string[]) => ids.map((id) => serverOf(id).label).join(", ");
  const refused = receipt?.calls.reduce((sum, call) => sum + call.refused, 0) ?? 0;
  const notSent = receipt?.calls.reduce((sum, call) => sum + (call.notSent ?? 0), 0) ?? 0;
  const had = [
    names(receipt?.servers.map(({ id }) => id) ?? []),
    countsOf(receipt?.capabilities?.map(splitCapability) ?? []),
  ].filter(Boolean);
  // A hook runs by itself, and its name is long.
  const loaded = (receipt?.used ?? []).map(splitCapability).filter(({ kind }) => kind !== "hook");
  const called = [names(used), ...loaded.map(({ name }) => name)].filter(Boolean);
  const servers = [
    had.length > 0 && t`Had ${had.join(", ")}`,
    receipt?.unconfined
      ? t`Own servers unknown`
      : had.length === 0 && (receipt || item.servers?.length) && t`Had no server`,
    called.length > 0 && t`used ${called.join(", ")}`,
    refused > 0 && t`${refused} refused`,
    notSent > 0 && t`${notSent} not sent`,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <div className="-mt-0.5 flex min-h-6 flex-wrap items-center gap-x-3 whitespace-nowrap text-muted text-xs">
        {outcomes[item.outcome]}
        {item.durationMs !== undefined && !hasFold && <span>{formatDuration(item.durationMs)}</span>}
        {item.tokens ? <span>{t`${formatTokens(item.tokens)} tokens`}</span> : null}
        {item.cost ? (
          <span>{item.costPartial ? t`${formatCost(item.cost)} or more` : formatCost(item.cost)}</span>
        ) : null}
        {receipt ? (
          <button
            type="button"
            title={servers}
            aria-expanded={expanded}
            className={`${action} max-w-80 truncate`}
            onClick={() => setExpanded(!expanded)}
          >
            {servers}
          </button>
        ) : (
          servers && (
            <span title={servers} className="max-w-80 truncate">
              {servers}
            </span>
          )
        )}
        {changes && (
          <>
            <button
              type="button"
              title={t`Review this turn's changes`}
              className={action}
              onClick={() => navigation.changes.set({ messageId })}
            >
              {partlyUndone(item) ?? (
                <>
                  {plural(changes.files, { one: "# file", other: "# files" })}{" "}
                  {undone ? t`undone` : <DiffCount diff={changes} />}
                </>
              )}
            </button>
            {directionsOf(item).map((direction, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: Undo becomes Redo in place, so the focus can return to it.
              <button key={place} type="button" className={action} onClick={() => setUndoing(direction)}>
                {direction === "redo" ? t`Redo turn` : t`Undo turn`}
              </button>
            ))}
          </>
        )}
        {reply && <CopyButton label={t`Copy reply`} text={reply} className="-ml-1.5" />}
        {reply && <ForkButton item={item} className="-ml-3" />}
        {undoing && (
          <UndoDialog
            id={agentId}
            messageId={messageId}
            direction={undoing}
            onClose={() => setUndoing(undefined)}
          />
        )}
      </div>
      {expanded && receipt && <ReceiptDetails receipt={receipt} />}
    </>
  );
}
