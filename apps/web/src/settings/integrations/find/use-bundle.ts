import { sendBundle } from "@patchbay/client";
import { useEffect, useState } from "react";
import { base64Of } from "../../../composer/base64.ts";
import { useServices } from "../../../state/services.ts";

export type BundleSource = { file: File } | { server: string; way: number };

/** Brings a bundle to the host, where it waits for as long as `source` stays the same. */
export function useBundle(source: BundleSource | undefined): { id?: string; error?: unknown } {
  const { api } = useServices();
  const [outcome, setOutcome] = useState<{ source: BundleSource; id?: string; error?: unknown }>();
  useEffect(() => {
    if (!source) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const arriving =
      "file" in source
        ? sendBundle(api, source.file, base64Of, signal)
        : api.registry.download(source, { signal }).then(({ id }) => id);
    arriving.then(
      (id) => signal.aborted || setOutcome({ source, id }),
      (error: unknown) => signal.aborted || setOutcome({ source, error }),
    );
    return () => {
      leaving.abort();
      arriving.then((id) => api.registry.discard({ id })).catch(() => {});
    };
  }, [api, source]);
  return outcome && outcome.source === source ? outcome : {};
}
