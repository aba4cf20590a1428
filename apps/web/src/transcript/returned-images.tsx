import { t } from "@lingui/core/macro";
import type { ItemOf } from "@patchbay/contract";
import { useState } from "react";
import { Button } from "../ui/button.tsx";
import { Modal } from "../ui/dialog.tsx";
import { type Image, useImage } from "./use-image.ts";

export const imagesOf = ({ output = [] }: ItemOf<"tool">) => output.filter((part) => part.type === "image");

export function ReturnedImages({ images, className = "" }: { images: Image[]; className?: string }) {
  if (images.length === 0) return null;
  return (
    <div className={`flex flex-wrap items-start gap-2 ${className}`}>
      {images.map((image, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a result's parts never move
        <ReturnedImage key={index} image={image} />
      ))}
    </div>
  );
}

export function ReturnedImage({ image, large }: { image: Image; large?: boolean }) {
  const [enlarged, setEnlarged] = useState(false);
  const [broken, setBroken] = useState(false);
  const { ref, source, failed } = useImage(image);
  const label = t`Returned by the tool`;
  if (broken || failed) return <p className="text-muted text-xs">{t`No preview`}</p>;
  return (
    <>
      <button
        ref={ref}
        type="button"
        aria-label={label}
        aria-busy={!source}
        aria-haspopup="dialog"
        onClick={() => setEnlarged(true)}
        className="min-h-6 min-w-6 max-w-full cursor-zoom-in overflow-hidden rounded-lg border bg-subtle"
      >
        {source ? (
          <img
            alt={label}
            src={source}
            onError={() => setBroken(true)}
            className={`mx-auto ${large ? "max-h-96" : "max-h-48"}`}
          />
        ) : (
          <span className={`block w-72 max-w-full ${large ? "h-96" : "h-48"}`} />
        )}
      </button>
      {enlarged && source && (
        <Modal label={label} className="w-max gap-3 p-3" onClose={() => setEnlarged(false)}>
          <img alt={label} src={source} className="mx-auto min-h-0 rounded-lg object-contain" />
          <Button className="self-end" onClick={() => setEnlarged(false)}>{t`Close`}</Button>
        </Modal>
      )}
    </>
  );
}
