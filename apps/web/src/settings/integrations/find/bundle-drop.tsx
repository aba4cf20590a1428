import { t } from "@lingui/core/macro";
import { useRef } from "react";
import { useServices } from "../../../state/services.ts";
import { useObservable } from "../../../state/use-observable.ts";
import { Button } from "../../../ui/button.tsx";
import { useFileDrop } from "../../../ui/use-file-drop.ts";
import { InstallDialog } from "./install-dialog.tsx";

export function ChooseBundle() {
  const { navigation } = useServices();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="quiet" onClick={() => input.current?.click()}>{t`Install a bundle…`}</Button>
      <input
        ref={input}
        type="file"
        accept=".mcpb,.dxt"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) navigation.installBundle(file);
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}

/** Takes a bundle that is dropped anywhere on the page, and shows the one that was dropped or chosen. */
export function BundleDrop() {
  const { navigation } = useServices();
  const file = useObservable(navigation.bundle);
  const over = useFileDrop(([dropped]) => {
    if (dropped && !file) navigation.installBundle(dropped);
  });
  if (file)
    return <InstallDialog title={file.name} source={{ file }} onClose={() => navigation.bundle.set(null)} />;
  if (!over) return null;
  return (
    <p className="pointer-events-none fixed inset-3 z-20 m-0 grid place-items-center rounded-2xl border border-accent border-dashed bg-raised/95 font-medium text-accent">{t`Drop a .mcpb bundle to install it`}</p>
  );
}
