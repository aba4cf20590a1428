import type { OutputPart } from "@patchbay/contract";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useCallback, useMemo, useState } from "react";
import { useServices } from "../state/services.ts";
import { dataUrl } from "../ui/links.tsx";

export type Image = Omit<Extract<OutputPart, { type: "image" }>, "type">;

/** The address of an image. A stored one is read once the element that gets `ref` comes into view. */
export function useImage({ mediaType, base64, attachment: id }: Image) {
  const { api } = useServices();
  const [seen, setSeen] = useState(false);
  const ref = useCallback((element: Element | null) => {
    if (!element) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const stored = useQuery({
    queryKey: ["picture", id],
    queryFn: id && seen ? () => api.attachments.read({ id }).then(dataUrl) : skipToken,
    gcTime: 30_000,
  });
  const inline = useMemo(() => (base64 ? dataUrl({ mediaType, base64 }) : undefined), [mediaType, base64]);
  return { ref, source: inline ?? stored.data, failed: stored.isError || !(id || base64) };
}
