import { t } from "@lingui/core/macro";
import { type Attachment, isBundleName } from "@patchbay/contract";
import { useQuery } from "@tanstack/react-query";
import { FileText, Plus, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useKnownModel } from "../models/models.ts";
import type { Chat } from "../state/chat.ts";
import { useServices } from "../state/services.ts";
import { useObservable } from "../state/use-observable.ts";
import { IconButton } from "../ui/button.tsx";
import { formatBytes } from "../ui/format.ts";
import { dataUrl } from "../ui/links.tsx";
import { Spinner } from "../ui/states.tsx";
import { useFileDrop } from "../ui/use-file-drop.ts";
import { type Attaching, sizeLimit } from "./use-attachments.ts";

export function AttachButton({ onFiles }: { onFiles(files: File[]): void }) {
  const { navigation } = useServices();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        label={t`Attach images and files, up to ${sizeLimit} each`}
        aria-label={t`Attach files`}
        onClick={() => input.current?.click()}
      >
        <Plus />
      </IconButton>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would be no change.
          target.value = "";
          navigation.focusComposer();
        }}
      />
    </>
  );
}

/** Files may be dropped anywhere on the chat. This lies over the composer, to show where they will land. */
export function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const { navigation } = useServices();
  const covered = useObservable(navigation.settings) !== null;
  const over = useFileDrop((files) => {
    const [first] = files;
    if (first && files.length === 1 && isBundleName(first.name)) navigation.installBundle(first);
    else onFiles(files);
  }, !covered);
  if (!over) return null;
  return (
    <p className="pointer-events-none absolute -inset-px z-10 grid place-items-center rounded-2xl border border-accent border-dashed bg-raised font-medium text-accent">{t`Drop to attach, up to ${sizeLimit} each`}</p>
  );
}

const isImage = ({ mediaType }: Attachment) => mediaType.startsWith("image/");

export function Attachments({ chat, uploading }: { chat: Chat; uploading: Attaching["uploading"] }) {
  const { navigation } = useServices();
  const attached = useObservable(chat.attachments);
  const blind = useKnownModel(chat.model)?.images === false && attached.some(isImage);
  if (attached.length + uploading.length === 0) return null;

  function remove({ id }: Attachment) {
    chat.attachments.set(chat.attachments.get().filter((each) => each.id !== id));
    navigation.focusComposer();
  }

  return (
    <div className="px-2.5 pt-2.5">
      <ul aria-label={t`Attachments`} className="flex flex-wrap gap-1.5">
        {attached.map((file) => (
          <Tile
            key={file.id}
            name={file.name}
            words={formatBytes(file.bytes)}
            picture={<Preview file={file} />}
          >
            <IconButton label={t`Remove ${file.name}`} className="size-6!" onClick={() => remove(file)}>
              <X className="size-3.5" />
            </IconButton>
          </Tile>
        ))}
        {uploading.map(({ key, name }) => (
          <Tile key={key} name={name} words={t`Attaching…`} picture={<Spinner />} />
        ))}
      </ul>
      {blind && (
        <p className="px-1.25 pt-2 text-warn text-xs">{t`This model cannot see images. Choose one that can.`}</p>
      )}
    </div>
  );
}

function Tile(props: { name: string; words: string; picture: ReactNode; children?: ReactNode }) {
  return (
    <li title={props.name} className="flex max-w-56 items-center gap-2 rounded-[10px] border p-1 text-xs">
      <span className="grid size-9 shrink-0 place-items-center overflow-hidden rounded-md bg-hover text-muted">
        {props.picture}
      </span>
      <div className="min-w-0 last:pr-2">
        <p className="truncate font-medium">{props.name}</p>
        <p className="text-muted">{props.words}</p>
      </div>
      {props.children}
    </li>
  );
}

function Preview({ file }: { file: Attachment }) {
  const { api } = useServices();
  const [broken, setBroken] = useState(false);
  const { data } = useQuery({
    queryKey: ["attachment", file.id],
    queryFn: () => api.attachments.read({ id: file.id }),
    enabled: isImage(file),
  });
  if (!data || broken) return <FileText />;
  return (
    <img
      src={dataUrl(data)}
      alt={file.name}
      className="size-9 object-cover"
      onError={() => setBroken(true)}
    />
  );
}
