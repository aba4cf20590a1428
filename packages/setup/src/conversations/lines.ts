import { createReadStream } from "node:fs";
import { isJsonObject, type JsonObject } from "@patchbay/system";

/** A longer line is passed over, so that no file can use up the memory. */
const longestLine = 64 * 2 ** 20;

interface Reading {
  /** A range of the file's bytes. */
  start?: number;
  end?: number;
  /** Not told of a last line without its end, which may still be being written. */
  onTorn?(): void;
}

/** The objects of a file of JSON lines. A line that holds none is passed over. */
export async function* jsonLines(file: string, { onTorn, ...range }: Reading = {}) {
  let open = "";
  for await (const chunk of createReadStream(file, { encoding: "utf8", ...range })) {
    const [first = "", ...rest] = String(chunk).split("\n");
    if (open.length <= longestLine) open += first;
    for (const next of rest) {
      const value = parsed(open);
      if (value) yield value;
      else if (open.trim()) onTorn?.();
      open = next;
    }
  }
  const last = parsed(open);
  if (last) yield last;
}

function parsed(line: string): JsonObject | undefined {
  try {
    // A byte-order mark may come first, or the zeros that a write leaves when it is cut off.
    const value: unknown = JSON.parse(line.slice(Math.max(0, line.indexOf("{"))));
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
