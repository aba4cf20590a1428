import type { ItemOf } from "@patchbay/contract";
import { CopyButton } from "../ui/copy-button.tsx";
import { formatDuration, formatTokens } from "../ui/format.ts";
import type { TurnFacts } from "./rows.ts";
import { useServerLookup } from "./scope.ts";

const outcomes = {
  done: null,
  stopped: <span>Stopped</span>,
  failed: <span className="text-danger">Failed</span>,
  interrupted: <span className="text-warn">Interrupted</span>,
};

export function TurnEnd({ item, facts }: { item: ItemOf<"turn-end">; facts?: TurnFacts }) {
  const serverOf = useServerLookup();
  const names = (ids: string[]) => ids.map((id) => serverOf(id).label).join(", ");
  const used = facts?.used.length ? ` · used ${names(facts.used)}` : "";
  const servers = item.servers?.length ? `Had ${names(item.servers)}${used}` : undefined;
  return (
    <div className="-mt-0.5 flex h-6 items-center gap-3 whitespace-nowrap text-muted text-xs">
      {outcomes[item.outcome]}
      {item.durationMs !== undefined && <span>{formatDuration(item.durationMs)}</span>}
      {item.tokens ? <span>{formatTokens(item.tokens)} tokens</span> : null}
      {servers && (
        <span title={servers} className="truncate">
          {servers}
        </span>
      )}
      {facts?.reply && <CopyButton label="Copy reply" text={facts.reply} className="-ml-1.5" />}
    </div>
  );
}
