import { Item, type TranscriptEvent } from "@patchbay/contract";

/** Text that is still arriving and is not stored yet. */
export type StreamingText = Omit<Extract<TranscriptEvent, { type: "delta" }>, "type">;

export interface Transcript {
  /** The stored items that have been read, in position order, with no gaps. */
  items: readonly Item[];
  streaming: readonly StreamingText[];
  /** The `before` that reads the previous page. Absent when `items` reaches the chat's start. */
  earlier?: number;
  /** Changes to items on pages not read yet, kept because such a page may already be on its way. */
  unread: readonly Item[];
  /** The `after` that resumes a watch. Absent until the first event. */
  seq?: number;
}

export const emptyTranscript: Transcript = { items: [], streaming: [], unread: [] };

const knownKinds = new Set<string>(Item.options.map((option) => option.shape.kind.value));

/** The one reducer for the live view and for a reload. Items that did not change keep their identity. */
export function reduceTranscript(transcript: Transcript, event: TranscriptEvent): Transcript {
  switch (event.type) {
    case "sync": {
      const base = event.reset ? { ...emptyTranscript, earlier: earlierThan(event) } : transcript;
      return store({ ...base, streaming: [] }, event.items);
    }
    case "item":
      return store(endStream(transcript, event.item.id), [event.item]);
    case "delta":
      return appendText(transcript, event);
    case "discard":
      return endStream(transcript, event.id);
    default:
      return transcript;
  }
}

interface Page {
  items: readonly Item[];
  hasEarlier: boolean;
}

/** Adds the page that was read with `before`, unless the transcript has been replaced since. */
export function withEarlierPage(transcript: Transcript, before: number, page: Page): Transcript {
  if (transcript.earlier !== before) return transcript;
  const widened = { ...transcript, earlier: earlierThan(page), unread: [] };
  // A page is read outside the watch, so its seqs say nothing of what the watch has delivered.
  return { ...store(widened, [...page.items, ...transcript.unread]), seq: transcript.seq };
}

function earlierThan({ items, hasEarlier }: Page): number | undefined {
  return hasEarlier && items.length > 0 ? Math.min(...items.map((item) => item.position)) : undefined;
}

function store(transcript: Transcript, arrived: readonly Item[]): Transcript {
  const byId = new Map([...transcript.unread, ...transcript.items].map((item) => [item.id, item]));
  let seq = transcript.seq ?? 0;
  for (const item of arrived) {
    seq = Math.max(seq, item.seq);
    const held = byId.get(item.id);
    if (knownKinds.has(item.kind) && (!held || item.seq > held.seq)) byId.set(item.id, item);
  }
  const all = [...byId.values()].sort((a, b) => a.position - b.position);
  const start = transcript.earlier ?? Number.NEGATIVE_INFINITY;
  return {
    ...transcript,
    seq,
    items: all.filter((item) => item.position >= start),
    unread: all.filter((item) => item.position < start),
  };
}

function appendText(transcript: Transcript, { id, kind, position, text }: StreamingText): Transcript {
  const { streaming, items } = transcript;
  if (streaming.some((each) => each.id === id)) {
    return {
      ...transcript,
      streaming: streaming.map((each) => (each.id === id ? { ...each, text: each.text + text } : each)),
    };
  }
  if (!knownKinds.has(kind) || items.some((item) => item.id === id)) return transcript;
  return { ...transcript, streaming: [...streaming, { id, kind, position, text }] };
}

function endStream(transcript: Transcript, id: string): Transcript {
  return { ...transcript, streaming: transcript.streaming.filter((each) => each.id !== id) };
}
