import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { HostAwayError } from "@patchbay/client";
import type { Provider, Settings } from "@patchbay/contract";
import { useQuery } from "@tanstack/react-query";
import { LockKeyhole } from "lucide-react";
import { useState } from "react";
import { sayError } from "../../i18n/say.ts";
import { ListRow, Page, PartFailed, Section } from "../../layout/page.tsx";
import { ModelMenu } from "../../models/model-menu.tsx";
import { modelsQuery } from "../../models/models.ts";
import { useSettings } from "../../state/queries.ts";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { MarkTile } from "../../ui/mark.tsx";
import { Loading, Problems } from "../../ui/states.tsx";
import type { Status } from "../../ui/status-words.tsx";
import { StatusWords } from "../../ui/status-words.tsx";
import { toastFailure } from "../../ui/toast.ts";
import { DictationModel } from "./dictation-model.tsx";
import { FoundServers } from "./found-servers.tsx";
import { type Preset, presetOf, presets } from "./presets.ts";
import { ProviderDialog } from "./provider-dialog.tsx";

export function ModelsPage() {
  const { data, error, refetch } = useSettings();
  return (
    <Page title={t`Models`}>
      {error && <PartFailed what={t`Could not read the settings.`} error={error} retry={refetch} />}
      {data ? <Models settings={data} /> : !error && <Loading>{t`Reading the settings…`}</Loading>}
    </Page>
  );
}

const keyStorage = {
  keychain: t`Keys are encrypted by this computer's keychain, and never written to the settings file.`,
  file: t`No system keychain was found, so keys are kept unencrypted in a file that only your user can read.`,
};

function Models({ settings }: { settings: Settings }) {
  const { api } = useServices();
  const { providers } = settings;
  const [form, setForm] = useState<{ preset: Preset; editing?: Provider }>();
  const setDefault = useChange(
    (model: string) => api.settings.update({ model }),
    toastFailure(t`Could not change the default model`),
  );
  return (
    <>
      <Problems problems={settings.problems} />
      {providers.length > 0 && (
        <>
          <div className="card divide-y">
            <div className="flex items-center justify-between gap-4 p-3">
              <div>
                <h2 className="font-medium">{t`Default model`}</h2>
                <p className="text-muted text-xs">{t`New chats start with it. Each chat can choose its own.`}</p>
              </div>
              <ModelMenu
                inSettings
                value={setDefault.isPending ? setDefault.variables : settings.model}
                onChange={({ model }) => setDefault.mutate(model)}
              />
            </div>
            <DictationModel settings={settings} />
          </div>
          <Section title={t`Providers`}>
            <ul className="card divide-y">
              {providers.map((provider) => (
                <ProviderRow
                  key={provider.id}
                  provider={provider}
                  onEdit={() => setForm({ preset: presetOf(provider), editing: provider })}
                />
              ))}
            </ul>
          </Section>
        </>
      )}
      <FoundServers settings={settings} />
      <Section
        title={t`Add a provider`}
        note={providers.length === 0 && t`There is none yet. The agent needs one before it can answer.`}
      >
        <div className="grid grid-cols-[repeat(auto-fill,minmax(13.5rem,1fr))] gap-2">
          {presets.map((preset) => (
            <button
              key={preset.id}
              type="button"
              className="card flex items-center gap-2.5 px-3 py-2.25 text-left hover:bg-subtle"
              onClick={() => setForm({ preset })}
            >
              <MarkTile brand={preset.id} />
              <span>
                <span className="block font-medium">{preset.label}</span>{" "}
                <span className="block text-muted text-xs">{preset.hint}</span>
              </span>
            </button>
          ))}
        </div>
      </Section>
      <div className="wrap-anywhere flex gap-2 text-muted text-xs">
        <LockKeyhole className="mt-px size-3.5" />
        <p>
          {keyStorage[settings.secretStorage]}{" "}
          <Trans>
            Everything else on this page is in <code>{settings.files.settings}</code>.
          </Trans>
        </p>
      </div>
      {form && <ProviderDialog {...form} providers={providers} onClose={() => setForm(undefined)} />}
    </>
  );
}

const keySources = { stored: t`key stored`, environment: t`key from the environment`, none: t`no key` };

function ProviderRow({ provider, onEdit }: { provider: Provider; onEdit(): void }) {
  const { api } = useServices();
  const { id } = provider;
  const models = useQuery(modelsQuery(api, id));
  const remove = useChange(() => api.providers.remove({ id }));
  const [removing, setRemoving] = useState(false);
  const detail = [keySources[provider.key], provider.config.baseURL].filter(Boolean).join(" · ");
  const status: Status = models.isFetching
    ? { words: t`Checking…`, detail }
    : models.error instanceof HostAwayError
      ? { words: t`Not checked yet`, detail }
      : models.error
        ? { words: t`Error`, detail: sayError(models.error), tone: "danger" }
        : { words: plural(models.data?.length ?? 0, { one: "# model", other: "# models" }), detail };
  return (
    <ListRow brand={presetOf(provider).id} name={id} words={<StatusWords status={status} whole />}>
      <div className="flex">
        {!presetOf(provider).unchecked && (
          <Button
            look="quiet"
            aria-label={t`Check ${id}`}
            busy={models.isFetching}
            onClick={() => models.refetch()}
          >
            {t`Check`}
          </Button>
        )}
        <Button look="quiet" aria-label={t`Edit ${id}`} onClick={onEdit}>
          {t`Edit`}
        </Button>
        {provider.source === "settings" && (
          <Button look="quiet" aria-label={t`Remove ${id}`} onClick={() => setRemoving(true)}>
            {t`Remove`}
          </Button>
        )}
      </div>
      {removing && (
        <Confirm
          title={t`Remove ${id}?`}
          description={t`Its stored key is deleted. Chats that use its models will need another.`}
          action={t`Remove`}
          onConfirm={remove.mutateAsync}
          onClose={() => setRemoving(false)}
        />
      )}
    </ListRow>
  );
}
