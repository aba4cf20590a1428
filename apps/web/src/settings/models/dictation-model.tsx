import { t } from "@lingui/core/macro";
import type { Settings } from "@patchbay/contract";
import { useState } from "react";
import { splitModel } from "../../state/model-ref.ts";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Refusal } from "../../ui/states.tsx";

export function DictationModel({ settings: { transcriptionModel, providers } }: { settings: Settings }) {
  const [choosing, setChoosing] = useState(false);
  const able = providers.filter(({ transcribes }) => transcribes).map(({ id }) => id);
  return (
    <div className="flex items-center justify-between gap-4 p-3">
      <div>
        <h2 className="font-medium">{t`Dictation model`}</h2>
        <p className="text-muted text-xs">
          {able.length > 0
            ? t`Recordings are sent to it, to be turned into text.`
            : t`Add OpenAI, Google or a local OpenAI-compatible speech server below, to dictate.`}
        </p>
      </div>
      {able.length > 0 && (
        <Button
          aria-label={`${t`Dictation model`}: ${transcriptionModel ?? t`Choose…`}`}
          className="max-w-60"
          onClick={() => setChoosing(true)}
        >
          <span className="truncate">{transcriptionModel ?? t`Choose…`}</span>
        </Button>
      )}
      {choosing && (
        <ChooseDialog current={transcriptionModel} providers={able} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

/** The id is typed, because providers' lists do not say which models can transcribe. */
function ChooseDialog({
  current = "",
  providers,
  onClose,
}: {
  current?: string;
  providers: string[];
  onClose(): void;
}) {
  const { api } = useServices();
  const saved = splitModel(current);
  const [provider, setProvider] = useState(providers.find((id) => id === saved.provider) ?? providers[0]);
  const [model, setModel] = useState(saved.model);
  const save = useChange(() => api.settings.update({ transcriptionModel: `${provider}/${model.trim()}` }));
  return (
    <Dialog
      title={t`Dictation model`}
      description={t`To keep your voice on this computer, add a local OpenAI-compatible speech server as “Other endpoint”, and choose it here.`}
      onClose={onClose}
    >
      <Form onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}>
        <SelectField label={t`Provider`} value={provider} onChange={setProvider}>
          {providers.map((id) => (
            <option key={id}>{id}</option>
          ))}
        </SelectField>
        <TextField
          label={t`Model`}
          hint={t`Its id at that provider, such as whisper-1.`}
          value={model}
          onChange={setModel}
        />
        <Refusal error={save.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{t`Cancel`}</Button>
          <Button look="primary" type="submit" disabled={!model.trim()} busy={save.isPending}>
            {t`Save`}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
