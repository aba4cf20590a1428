import { t } from "@lingui/core/macro";
import { Effort } from "@patchbay/contract";
import { useId } from "react";

export const effortLabels: Record<Effort, string> = { low: t`Low`, medium: t`Medium`, high: t`High` };

export interface EffortChoice {
  value?: Effort;
  /** Null is the model's own default. */
  onChange(effort: Effort | null): void;
}

export function EffortRow({ value, onChange }: EffortChoice) {
  const id = useId();
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      className="flex shrink-0 items-center justify-between border-t py-1.5 pr-1.5 pl-3 text-xs"
    >
      <span id={id} className="text-muted">
        {t`Reasoning effort`}
      </span>
      <div className="flex rounded-lg bg-hover p-0.5 font-medium">
        {[null, ...Effort.options].map((effort) => (
          <label
            key={effort}
            className="relative rounded-md px-2 py-1 text-muted outline-accent hover:text-text has-checked:bg-page has-checked:text-text has-checked:shadow-xs has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={id}
              className="absolute inset-0 size-full opacity-0"
              checked={effort === (value ?? null)}
              onChange={() => onChange(effort)}
            />
            {effort ? effortLabels[effort] : t`Default`}
          </label>
        ))}
      </div>
    </div>
  );
}
