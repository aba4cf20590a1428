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
