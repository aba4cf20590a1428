import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Loading, Refusal } from "../../../ui/states.tsx";
import { InstallForm } from "./install-form.tsx";
import { type BundleSource, useBundle } from "./use-bundle.ts";

interface Props {
  title: string;
  source: { server: string } | { file: File };
  onClose(): void;
}

export function InstallDialog({ title: label, source, onClose }: Props) {
  const [way, setWay] = useState<number>();
  const [wanted, setWanted] = useState<BundleSource | undefined>("file" in source ? source : undefined);
  const { id: bundle, error } = useBundle(wanted);
  const server = "server" in source && !wanted ? source.server : undefined;
  const from = bundle ? { bundle } : server && { server, way };
  return (
    <Dialog
      wide
      title={t`Install ${label}`}
      description={t`Nothing is saved or started until you press Install.`}
      onClose={onClose}
    >
      {from ? (
        <InstallForm
          key={bundle}
          from={from}
          onWay={setWay}
          onDownload={(chosen) => server && setWanted({ server, way: chosen })}
          onClose={onClose}
        />
      ) : (
        <>
          {error ? <Refusal error={error} /> : <Loading>{t`Reading the bundle…`}</Loading>}
          <Button className="self-end" onClick={onClose}>{t`Cancel`}</Button>
        </>
      )}
    </Dialog>
  );
}
