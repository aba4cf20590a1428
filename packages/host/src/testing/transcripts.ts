import type { Api } from "@patchbay/contract";

/** A transcript in a few words for each item. */
export async function outline({ api }: { api: Api }, id: string): Promise<string[]> {
  return (await api.agents.items({ id })).items.map((item) => {
    if (item.kind === "turn-end") return item.outcome;
    if (item.kind === "user" && item.delivery) return `${item.text} (${item.delivery})`;
    return "text" in item ? item.text : item.kind;
  });
}

/** Collects a stream's events in the background. */
export function collect<Event>(stream: AsyncIterable<Event>): Event[] {
  const events: Event[] = [];
  void (async () => {
    for await (const event of stream) events.push(event);
  })().catch(() => {});
  return events;
}
