import { t } from "@lingui/core/macro";
import type { EngineInfo } from "@patchbay/contract";
import * as Popover from "@radix-ui/react-popover";
import { useMutation } from "@tanstack/react-query";
import { ScanEye } from "lucide-react";
import { useState } from "react";
import { InstallDialog } from "../../models/install-dialog.tsx";
import { ModelList } from "../../models/model-list.tsx";
import type { ModelChoice } from "../../state/model-ref.ts";
import { useServices } from "../../state/services.ts";
import { Button } from "../../ui/button.tsx";
import { PopoverPanel } from "../../ui/popover.tsx";
import { Spinner } from "../../ui/states.tsx";
import { toastFailure } from "../../ui/toast.ts";
import type { Source } from "../review/use-files.ts";

/** Chooses who reviews the diff that is shown. */
export function ReviewWith({ source, running }: { source: Source; running: boolean }) {
  const { api } = useServices();
  const [open, setOpen] = useState(false);
  const [installing, setInstalling] = useState<EngineInfo>();
  const start = useMutation({
    mutationFn: (choice: ModelChoice) => api.changes.startOpinion({ ...source, ...choice }),
    onError: toastFailure(t`Could not start the review`),
  });

  const closing =
    <T,>(action: (chosen: T) => void) =>
    (chosen: T) => {
      setOpen(false);
      action(chosen);
    };

  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button look="quiet" busy={running || start.isPending}>
          {start.isPending ? <Spinner /> : <ScanEye className="size-3.5" />}
          {t`Review with…`}
        </Button>
      </Popover.Trigger>
      <PopoverPanel aria-label={t`Review with…`} side="bottom" className="w-100">
        <ModelList onChange={closing<ModelChoice>(start.mutate)} onInstall={closing(setInstalling)} />
        <p className="shrink-0 border-t px-3 py-2 text-muted text-xs">
          {t`It is sent this diff and may read the folder. Patchbay gives it no edits, commands or servers.`}
        </p>
      </PopoverPanel>
      {installing && (
        <InstallDialog
          engine={installing}
          onClose={() => setInstalling(undefined)}
          onInstalled={start.mutate}
        />
      )}
    </Popover.Root>
  );
}
