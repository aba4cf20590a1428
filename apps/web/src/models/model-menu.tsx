import { t } from "@lingui/core/macro";
import type { EngineInfo } from "@patchbay/contract";
import { defaultEngineModel, type EngineName } from "@patchbay/contract";
import * as Popover from "@radix-ui/react-popover";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { externalEngineOf, type ModelChoice, splitModel } from "../state/model-ref.ts";
import { useSettings } from "../state/queries.ts";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { PopoverPanel } from "../ui/popover.tsx";
import { type EffortChoice, EffortRow, effortLabels } from "./effort.tsx";
import { useEngine } from "./engines.ts";
import { InstallDialog } from "./install-dialog.tsx";
import { ModelList } from "./model-list.tsx";
import { useKnownModel } from "./models.ts";

interface Props {
  value?: string;
  /** What runs `value`, if that is settled. */
  engine?: EngineName;
  /** Of a chat that has a conversation to hand over. */
  started?: boolean;
  onChange(choice: ModelChoice): void;
  /** In Settings it chooses the default, and has no need of a way there. */
  inSettings?: boolean;
  effort?: EffortChoice;
  /** A button to open it with, in place of the one that names the model. */
  trigger?: ReactNode;
}

export function ModelMenu({ value, engine, started, onChange, inSettings, effort, trigger }: Props) {
  const { navigation } = useServices();
  const [open, setOpen] = useState(false);
  const [installing, setInstalling] = useState<EngineInfo>();
  const { name, reasons = Boolean(effort?.value) } = useDescription(engine, value);
  const effortLabel = reasons && effort?.value ? ` · ${effortLabels[effort.value]}` : "";

  const closing = (action: () => void) => {
    setOpen(false);
    action();
  };

  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        {trigger ?? (
          <Button
            look={inSettings ? "secondary" : "quiet"}
            title={value}
            aria-label={`${inSettings ? t`Default model` : t`Model`}: ${name}${effortLabel}`}
            className="min-w-0 max-w-60 shrink!"
          >
            <span className="truncate">
              {name}
              {effortLabel}
            </span>{" "}
            <ChevronDown className="size-3.25" />
          </Button>
        )}
      </Popover.Trigger>
      <PopoverPanel
        aria-label={t`Models`}
        side={inSettings ? "bottom" : "top"}
        align={trigger ? "start" : "end"}
        className="w-100"
      >
        <ModelList
          value={value}
          engine={engine}
          forDefault={inSettings}
          onChange={(choice) => closing(() => onChange(choice))}
          onInstall={(chosen) => closing(() => setInstalling(chosen))}
        />
        {started && (
          <p className="shrink-0 px-3 pb-2 text-muted text-xs">
            {t`Any model here can take over, with the conversation so far.`}
          </p>
        )}
        {reasons && effort && <EffortRow {...effort} />}
        {!inSettings && (
          <button
            type="button"
            className="shrink-0 rounded-b-xl border-t px-3 py-2 text-left text-muted text-xs -outline-offset-2 hover:text-text"
            onClick={() => closing(() => navigation.openSettings({ page: "models" }))}
          >
            {t`Manage providers…`}
          </button>
        )}
      </PopoverPanel>
      {installing && (
        <InstallDialog engine={installing} onClose={() => setInstalling(undefined)} onInstalled={onChange} />
      )}
    </Popover.Root>
  );
}

/** `reasons` is undefined while it is not known whether the model takes an effort. */
function useDescription(runsOn: EngineName | undefined, ref = ""): { name: string; reasons?: boolean } {
  const { model } = splitModel(ref);
  const known = useKnownModel(ref);
  const declared = externalEngineOf({ engine: runsOn, model: ref }, useSettings().data);
  const engine = useEngine(declared?.name);
  if (!declared)
    return { name: known?.name ?? (model || t`Choose a model`), reasons: known && Boolean(known.reasoning) };
  const { title } = declared;
  const own = engine?.models.find(({ id }) => id === model)?.name ?? model;
  return {
    name: model === defaultEngineModel ? title : `${title} · ${own}`,
    reasons: engine?.checked ? engine.efforts.length > 0 : undefined,
  };
}
