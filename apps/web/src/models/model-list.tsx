import { t } from "@lingui/core/macro";
import type { EngineInfo } from "@patchbay/contract";
import { builtinEngine, type EngineName, type ModelFacts } from "@patchbay/contract";
import { useQueries } from "@tanstack/react-query";
import { Command } from "cmdk";
import { Check } from "lucide-react";
import { useState } from "react";
import { i18n } from "#i18n";
import { sayError } from "../i18n/say.ts";
import { externalEngineOf, type ModelChoice, splitModel } from "../state/model-ref.ts";
import { useSettings } from "../state/queries.ts";
import { useServices } from "../state/services.ts";
import { SearchRow } from "../ui/field.tsx";
import { formatTokens } from "../ui/format.ts";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { EngineGroup } from "./engine-group.tsx";
import { useEngines } from "./engines.ts";
import { modelsQuery, optionValue, typedModels } from "./models.ts";

/** A router lists hundreds of models; searching reaches the rest. */
const SHOWN_PER_PROVIDER = 60;

interface Props {
  value?: string;
  /** What runs `value`, if that is settled. A typed id may be one of its models. */
  engine?: EngineName;
  /** The setting holds only a model, so it cannot name an engine whose name a provider has. */
  forDefault?: boolean;
  onChange(choice: ModelChoice): void;
  onInstall(engine: EngineInfo): void;
}

export function ModelList({ value, engine, forDefault, onChange, onInstall }: Props) {
  const { api } = useServices();
  const settings = useSettings();
  const [search, setSearch] = useState("");
  const own = engine && engine !== builtinEngine ? [engine] : [];
  const providers = settings.data?.providers.map(({ id }) => id) ?? [];
  const engines = useEngines();
  const external = engines.data?.filter(({ name }) => !forDefault || !providers.includes(name)) ?? [];
  const runsOn = engine ?? externalEngineOf({ model: value }, settings.data)?.name ?? builtinEngine;
  const valueOn = (name: EngineName) => (name === runsOn ? value : undefined);
  const reads = useQueries({ queries: providers.map((id) => modelsQuery(api, id)) });
  const words = search.toLowerCase().split(/\s+/);

  const groups = providers.map((provider, index) => {
    const read = reads[index];
    const models = (read?.data ?? []).map((model) => ({ ...model, ref: `${provider}/${model.id}` }));
    const found = models.filter(({ ref, name }) =>
      words.every((word) => `${ref} ${name}`.toLowerCase().includes(word)),
    );
    const shown = found.filter(({ ref }, at) => at < SHOWN_PER_PROVIDER || ref === value);
    return { provider, read, shown, more: found.length - shown.length };
  });
  const typed = typedModels(search.trim(), [...new Set([...own, ...providers])]).flatMap((model) => {
    const { provider, model: id } = splitModel(model);
    const group = groups.find((each) => each.provider === provider);
    const ofEngine = external.find(({ name }) => name === provider);
    const choices: (ModelChoice & { title?: string })[] = [];
    if (own.includes(provider) && !ofEngine?.models.some((each) => each.id === id))
      choices.push({ engine: provider, model, title: group && ofEngine?.title });
    if (group && !group.shown.some(({ ref }) => ref === model))
      choices.push({ engine: builtinEngine, model });
    return choices;
  });

  return (
    <Command
      label={t`Search models`}
      shouldFilter={false}
      defaultValue={value && optionValue({ engine: runsOn, model: value })}
      loop
      className="flex min-h-0 flex-col outline-none"
    >
      <SearchRow>
        <Command.Input value={search} onValueChange={setSearch} placeholder={t`Search, or type a model id`} />
      </SearchRow>
      <Command.List
        label={t`Models`}
        className="min-h-0 scroll-py-1 overflow-y-auto p-1 outline-none **:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:pt-2 **:[[cmdk-group-heading]]:pb-1 **:[[cmdk-group-heading]]:font-medium **:[[cmdk-group-heading]]:text-muted **:[[cmdk-group-heading]]:text-xs"
      >
        {settings.isPending && <Loading>{t`Reading providers…`}</Loading>}
        {settings.error && <Failed what={t`Could not read the providers.`} error={settings.error} />}
        {own.length === 0 && settings.data?.providers.length === 0 && <Empty>{t`No providers yet.`}</Empty>}
        {groups.map(({ provider, read, shown, more }) =>
          search && shown.length === 0 && read?.isSuccess ? null : (
            <Command.Group key={provider} heading={provider}>
              {shown.map(({ ref, id, name, ...facts }) => (
                <Command.Item
                  key={ref}
                  value={optionValue({ engine: builtinEngine, model: ref })}
                  className="option"
                  onSelect={() => onChange({ engine: builtinEngine, model: ref })}
                >
                  <span title={id} className="truncate">
                    {name}
                  </span>
                  {ref === valueOn(builtinEngine) && (
                    <Check aria-label={t`Current`} className="size-3.5 text-accent" />
                  )}{" "}
                  <Facts {...facts} />
                </Command.Item>
              ))}
              <div className="wrap-anywhere px-2 text-muted text-xs *:py-1">
                {read?.isPending && <p>{t`Reading models…`}</p>}
                {read?.error && <p className="text-danger">{sayError(read.error)}</p>}
                {read?.data?.length === 0 && <p>{t`It lists no models. Type an id to use one.`}</p>}
                {more > 0 && <p>{t`Search to find ${more} more.`}</p>}
              </div>
              {read?.error && !search && (
                <Command.Item
                  value={`retry ${provider}`}
                  className="option text-accent"
                  onSelect={() => read.refetch()}
                >
                  {t`Try again`}
                </Command.Item>
              )}
            </Command.Group>
          ),
        )}
        {external.map((each) => (
          <EngineGroup
            key={each.name}
            engine={each}
            words={words}
            value={valueOn(each.name)}
            onChange={onChange}
            onInstall={onInstall}
          />
        ))}
        {engines.error && (
          <Failed what={t`Could not read the engines.`} error={engines.error} retry={engines.refetch} />
        )}
        {typed.length > 0 && (
          <Command.Group heading={t`Use as typed`}>
            {typed.map(({ title, ...choice }) => (
              <Command.Item
                key={optionValue(choice)}
                value={optionValue(choice)}
                className="option font-mono text-xs"
                onSelect={() => onChange(choice)}
              >
                <span className="truncate">{choice.model}</span>
                {title && <span className="ml-auto shrink-0 font-sans text-muted">{title}</span>}
              </Command.Item>
            ))}
          </Command.Group>
        )}
        {search && <Command.Empty className="p-2 text-muted">{t`No model matches.`}</Command.Empty>}
      </Command.List>
    </Command>
  );
}

const dollars = new Intl.NumberFormat(i18n.locale, {
  style: "currency",
  currency: "USD",
  trailingZeroDisplay: "stripIfInteger",
});

function Facts({ contextWindow, price }: ModelFacts) {
  const cost = price && t`${dollars.format(price.input)} in · ${dollars.format(price.output)} out`;
  return (
    <span className="ml-auto flex shrink-0 gap-2 text-muted text-xs tabular-nums">
      {cost && <span title={t`For a million tokens`}>{cost}</span>}{" "}
      {contextWindow && (
        <span title={t`Context window, in tokens`} className="min-w-9 text-right">
          {formatTokens(contextWindow)}
        </span>
      )}
    </span>
  );
}
