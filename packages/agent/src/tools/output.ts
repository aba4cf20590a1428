import { outputLimits } from "@patchbay/engine";

/** Under the host's limits, with room left for a tool's own remarks. */
export const budget = { lines: outputLimits.lines - 10, bytes: outputLimits.bytes - 5000 } as const;

/** As many of `lines`, from the first, as the budget allows. */
export function fitting(lines: string[]): string[] {
  let bytes = 0;
  const over = lines.findIndex((line, index) => {
    bytes += Buffer.byteLength(line) + 1;
    return index >= budget.lines || bytes > budget.bytes;
  });
  return over < 0 ? lines : lines.slice(0, over);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** Splits a stream after each `separator`, which it keeps. A longer piece than `maxLength` loses its end. */
export async function* pieces(stream: AsyncIterable<Uint8Array>, separator: string, maxLength: number) {
  const decoder = new TextDecoder();
  let pending = "";
  for await (const chunk of stream) {
    const parts = decoder.decode(chunk, { stream: true }).split(separator);
    for (const [index, part] of parts.entries()) {
      pending += part.slice(0, maxLength - pending.length);
      if (index === parts.length - 1) break;
      yield pending + separator;
      pending = "";
    }
  }
  pending += decoder.decode();
  if (pending) yield pending;
}
