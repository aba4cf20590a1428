import { t } from "@lingui/core/macro";
import type { EngineInfo } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { Command } from "cmdk";
import { Check } from "lucide-react";
import { sayError, sayField } from "../i18n/say.ts";
import type { ModelChoice } from "../state/model-ref.ts";
import { useServices } from "../state/services.ts";
import { optionValue } from "./models.ts";

interface Props {
  engine: EngineInfo;
  /** Of the search, in lower case. */
  words: string[];
  /** The current model, if it is this engine's. */
  value?: string;
  onChange(choice: ModelChoice): void;
  onInstall(engine: EngineInfo): void;
}

/** An external engine in the model menu: its models, or what it takes to get them. */
export function EngineGroup({ engine, words, value, onChange, onInstall }: Props) {
  const { api, readAgain } = useServices();
  const { name, title, state } = engine;
  const check = useMutation({
    mutationFn: () => api.engines.check({ name }).then(() => readAgain("engines")),
  });
  const matches = (text = "") =>
    words.every((word) => `${title} ${name}/${text}`.toLowerCase().includes(word));
  const models =
    state === "ready" ? engine.models.filter((model) => matches(`${model.id} ${model.name}`)) : [];
  if (models.length === 0 && !matches()) return null;

  return (
    <Command.Group heading={title}>
      {models.map(({ id, name: label, description }) => (
        <Command.Item
          key={id}
          value={optionValue({ engine: name, model: `${name}/${id}` })}
          className="option"
          onSelect={() => onChange({ engine: name, model: `${name}/${id}` })}
        >
          <span className="shrink-0">{label}</span>
          {`${name}/${id}` === value && <Check aria-label={t`Current`} className="size-3.5 text-accent" />}{" "}
          <span title={description} className="ml-auto truncate pl-3 text-muted text-xs">
            {description}
          </span>
        </Command.Item>
      ))}
      {state === "ready" && !engine.checked && (
        <Command.Item
          value={`check ${name}`}
          className="option text-accent"
          onSelect={() => check.isPending || check.mutate()}
        >
          {check.isPending ? t`Starting ${title}…` : t`List the models of ${title}`}
        </Command.Item>
      )}
      {(state === "not-installed" || state === "installing") && (
        <Command.Item
          value={`install ${name}`}
          className="option text-accent"
          onSelect={() => onInstall(engine)}
        >
          {state === "installing" ? t`Installing ${title}…` : t`Install ${title}…`}
        </Command.Item>
      )}
      <div className="wrap-anywhere px-2 text-xs *:py-1">
        {engine.billed === "subscription" && <p className="text-muted">{t`Billed to your subscription`}</p>}
        {engine.billed === "key" && <p className="text-muted">{t`Billed to your API key`}</p>}
        {engine.reason && <p className="text-muted">{sayField(engine.reason, engine.reasonPhrase)}</p>}
        {check.error && <p className="text-danger">{sayError(check.error)}</p>}
      </div>
    </Command.Group>
  );
}
