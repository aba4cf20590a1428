import { t } from "@lingui/core/macro";
import { defaultEngineModel, type EngineInfo, type InstallProgress } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { sayField } from "../i18n/say.ts";
import type { ModelChoice } from "../state/model-ref.ts";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { formatBytes } from "../ui/format.ts";
import { Refusal } from "../ui/states.tsx";

interface Props {
  engine: EngineInfo;
  /** Gets the engine with its usual model. Not called if the dialog was closed first, though the install goes on. */
  onInstalled(choice: ModelChoice): void;
  onClose(): void;
}

export function InstallDialog({ engine: { name, title, state, release }, onInstalled, onClose }: Props) {
  const { api } = useServices();
  const [progress, setProgress] = useState<InstallProgress>({ bytes: 0, total: release?.bytes ?? 1 });
  const version = release?.version ?? "";
  const install = useMutation({
    async mutationFn() {
      for await (const event of await api.engines.install({ name })) {
        if (event.type === "done") return;
        if (event.type === "failed") throw new Error(sayField(event.reason, event.reasonPhrase));
        setProgress(event);
      }
      throw new Error(t`The install was cut short. Try again.`);
    },
  });
  function onSuccess(): void {
    onClose();
    onInstalled({ engine: name, model: `${name}/${defaultEngineModel}` });
  }
  const start = () => install.mutate(undefined, { onSuccess });

  const followed = useRef(false);
  const follow = useEffectEvent(() => {
    if (state === "installing" && !followed.current) start();
    followed.current = true;
  });
  useEffect(() => follow(), []);

  return (
    <Dialog
      title={t`Install ${title}?`}
      description={t`Your npm downloads its adapter, version ${version}, into Patchbay's home: about ${formatBytes(progress.total)}. It uses the sign-in or API key that you already have for ${title}.`}
      onClose={onClose}
    >
      {install.isPending && (
        <progress
          aria-label={t`Download`}
          value={progress.bytes}
          max={progress.total}
          className="h-1.5 w-full shrink-0 overflow-hidden rounded-full [&::-webkit-progress-bar]:bg-hover [&::-webkit-progress-value]:bg-accent"
        />
      )}
      <Refusal error={install.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{install.isPending ? t`Continue in the background` : t`Cancel`}</Button>
        <Button look="primary" busy={install.isPending} onClick={start}>
          {install.isPending ? t`Installing…` : t`Install`}
        </Button>
      </div>
    </Dialog>
  );
}
