import { t } from "@lingui/core/macro";
import type { Attachment } from "@patchbay/contract";
import { FileText, ImageOff } from "lucide-react";
import { useState } from "react";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { formatBytes } from "../ui/format.ts";
import { saveFile } from "../ui/save-file.ts";
import { toastFailure } from "../ui/toast.ts";
import { useImage } from "./use-image.ts";

export function Attachments({ attachments }: { attachments: Attachment[] }) {
  return (
    <ul aria-label={t`Attached files`} className="flex flex-wrap items-end justify-end gap-1.5 empty:hidden">
      {attachments.map((attachment) => (
        <li key={attachment.id} className="flex">
          {attachment.mediaType.startsWith("image/") ? (
            <Picture {...attachment} />
          ) : (
            <FileChip {...attachment} />
          )}
        </li>
      ))}
    </ul>
  );
}

function useSave({ id, name }: Attachment) {
  const { api } = useServices();
  return () =>
    api.attachments
      .read({ id })
      .then(({ base64 }) =>
        saveFile(
          name,
          Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
        ),
      )
      .catch(toastFailure(t`Could not save ${name}`));
}

function FileChip({ note, ...attachment }: Attachment & { note?: string }) {
  return (
    <Button
      title={t`Save ${attachment.name}`}
      className="max-w-72 font-normal!"
      onClick={useSave(attachment)}
    >
      {note ? <ImageOff className="size-3.5 text-muted" /> : <FileText className="size-3.5 text-muted" />}
      <span className="truncate">{attachment.name}</span>{" "}
      <span className="text-muted text-xs">{note ?? formatBytes(attachment.bytes)}</span>
    </Button>
  );
}

function Picture(attachment: Attachment) {
  const { id, name, mediaType, bytes } = attachment;
  const [enlarged, setEnlarged] = useState(false);
  const [broken, setBroken] = useState(false);
  const save = useSave(attachment);
  const { ref, source, failed } = useImage({ mediaType, attachment: id });
  if (failed || broken) return <FileChip {...attachment} note={t`No preview`} />;
  return (
    <>
      <button
        ref={ref}
        type="button"
        aria-label={t`Show ${name}`}
        title={name}
        onClick={() => setEnlarged(true)}
        className="h-24 min-w-24 overflow-hidden rounded-xl border bg-subtle"
      >
        {source && (
          <img
            alt={name}
            src={source}
            onError={() => setBroken(true)}
            className="size-full max-w-56 object-cover"
          />
        )}
      </button>
      {enlarged && (
        <Dialog wide title={name} description={formatBytes(bytes)} onClose={() => setEnlarged(false)}>
          <img alt={name} src={source} className="mx-auto min-h-0 rounded-lg object-contain" />
          <div className="flex justify-end gap-2">
            <Button onClick={() => setEnlarged(false)}>{t`Close`}</Button>
            <Button onClick={save}>{t`Save…`}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
