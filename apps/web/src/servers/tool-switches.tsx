import { t } from "@lingui/core/macro";
import type { ChoiceChange, ServerChoice, ServerDetail } from "@patchbay/contract";
import { useId, useState } from "react";
import { useSettings } from "../state/queries.ts";
import { useServices } from "../state/services.ts";
import { useChange } from "../state/use-change.ts";
import { useWhere } from "../state/use-workspace.ts";
import { Button } from "../ui/button.tsx";
import { FILTER_ABOVE, FilterRow } from "../ui/filter-row.tsx";
import { formatTokens } from "../ui/format.ts";
import { Empty } from "../ui/states.tsx";
import { Switch } from "../ui/switch.tsx";
import { toastFailure } from "../ui/toast.ts";
import { isUsable } from "./rows.ts";

/** A server can list thousands; the filter reaches the rest. */
const MOST_SHOWN = 200;

interface Props {
  server: ServerDetail;
  choice: ServerChoice;
  onChange(change: ChoiceChange): void;
}

export function ToolSwitches({ server, choice, onChange }: Props) {
  const [filter, setFilter] = useState("");
  if (server.tools.length === 0) return <NoTools server={server} choice={choice} />;

  const query = filter.trim().toLowerCase();
  const found = server.tools.filter(({ name, description }) =>
    `${name}\n${description ?? ""}`.toLowerCase().includes(query),
  );
  const set = (tools: ServerDetail["tools"], on: boolean) =>
    onChange({ server: server.id, [on ? "toolsOn" : "toolsOff"]: tools.map(({ name }) => name) });
  const switchable = found.filter((tool) => !tool.skipped);
  return (
    <>
      {server.tools.length > FILTER_ABOVE && (
        <FilterRow label={t`Filter tools`} value={filter} onChange={setFilter} />
      )}
      <div className="flex shrink-0 items-center gap-3 px-3 pt-1.5">
        <h3 className="flex-1 font-medium text-muted text-xs">{t`Tools`}</h3>
        <Button look="link" onClick={() => set(switchable, true)}>
          {t`All on`}
        </Button>
        <Button look="link" onClick={() => set(switchable, false)}>
          {t`All off`}
        </Button>
      </div>
      <ul aria-label={t`Tools`} className="min-h-0 scroll-py-3 overflow-y-auto px-1 pb-1">
        {found.slice(0, MOST_SHOWN).map((tool) => (
          <ToolRow
            key={tool.name}
            tool={tool}
            on={!choice.disabledTools?.includes(tool.name)}
            writeBlocked={Boolean(choice.readOnly) && server.readOnlyBy !== "endpoint" && !tool.readOnly}
            onSwitch={(on) => set([tool], on)}
          />
        ))}
      </ul>
      {found.length === 0 && <Empty>{t`No tool matches.`}</Empty>}
      {found.length > MOST_SHOWN && <Empty>{t`Filter to find ${found.length - MOST_SHOWN} more.`}</Empty>}
    </>
  );
}

interface RowProps {
  tool: ServerDetail["tools"][number];
  on: boolean;
  writeBlocked: boolean;
  onSwitch(on: boolean): void;
}

function ToolRow({
  tool: { name, description, tokens, skipped, appOnly },
  on,
  writeBlocked,
  onSwitch,
}: RowProps) {
  const id = useId();
  const why = skipped ? t`Skipped: ${skipped}` : writeBlocked ? t`Off, since it may write` : undefined;
  return (
    <li className="flex items-center gap-2.5 rounded-lg px-2 py-1 has-focus-visible:bg-subtle hover:bg-subtle">
      <div className="min-w-0 flex-1 text-xs">
        <code title={name} className="block truncate">
          {name}
        </code>
        <p
          id={id}
          title={description}
          className={skipped ? "wrap-anywhere text-warn" : "truncate text-muted"}
        >
          {why ?? description}
        </p>
      </div>
      {!why && tokens !== undefined && (
        <span title={t`Estimated tokens`} className="text-muted text-xs tabular-nums">
          {formatTokens(tokens)}
        </span>
      )}
      {!why && appOnly && <span className="text-muted text-xs">{t`App only`}</span>}
      {!skipped && (
        <Switch
          aria-label={name}
          aria-describedby={id}
          checked={on && !writeBlocked}
          disabled={writeBlocked}
          onCheckedChange={onSwitch}
        />
      )}
    </li>
  );
}

function NoTools({ server, choice }: Omit<Props, "onChange">) {
  const { api } = useServices();
  const where = useWhere();
  const off = useSettings().data?.mcpMode === "disabled";
  const check = useChange(
    () => api.servers.check({ id: server.id, ...where, serverChoices: [choice] }),
    toastFailure(t`Could not check ${server.label}`),
  );
  if (server.state === "connected") return <Empty>{t`It offers no tools.`}</Empty>;
  return (
    <div className="flex items-center justify-between gap-4 p-3">
      <p className="text-muted text-xs">{t`Its tools are listed once it has connected.`}</p>
      {isUsable(server) && !off && (
        <Button look="link" busy={check.isPending} onClick={() => check.mutate()}>
          {check.isPending ? t`Connecting…` : t`Connect now`}
        </Button>
      )}
    </div>
  );
}
