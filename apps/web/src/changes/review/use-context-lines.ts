import { t } from "@lingui/core/macro";
import type { ReviewFile } from "@patchbay/contract";
import { diffRows } from "@patchbay/contract";
import type { FileDiffLoadedFiles, FileDiffMetadata } from "@pierre/diffs";
import { useState } from "react";
import { useServices } from "../../state/services.ts";
import { toastFailure } from "../../ui/toast.ts";
import { readable } from "../viewer/viewer.ts";
import { stateOf } from "./entries.ts";
import type { Files } from "./use-files.ts";

const decode = (base64: string) =>
  new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));

/** Reads a whole file when the viewer is asked for the lines round a hunk. */
export function useContextLines(files: Files, fileOf: (diff: FileDiffMetadata) => ReviewFile | undefined) {
  const { queries } = useServices();
  const [wholes] = useState(() => new Map<string, string>());

  async function read(diff: FileDiffMetadata): Promise<FileDiffLoadedFiles> {
    const file = fileOf(diff);
    const { before, after } = file ? await queries.fetchQuery(files.contentsQuery(file)) : {};
    if (!file || before === undefined || after === undefined) throw new Error(t`No preview`);
    const [old, next] = [decode(before), decode(after)];
    wholes.set(stateOf(file), next);
    const side = (text: string) => ({ name: file.path, contents: readable(text) });
    return { oldFile: side(old), newFile: side(next) };
  }

  return {
    rowsOf: (file: ReviewFile) => diffRows(file.patch, wholes.get(stateOf(file))),
    load: (diff: FileDiffMetadata) =>
      read(diff).catch((error: unknown) => {
        toastFailure(t`Could not read the changes.`)(error);
        throw error;
      }),
  };
}
