import { messageOf, type TranscriptEvent } from "@patchbay/contract";
import type { Connection } from "./connection.ts";
import { type Observable, observable } from "./observable.ts";
import { emptyTranscript, reduceTranscript, type Transcript, withEarlierPage } from "./transcript.ts";

export interface WatchState {
  transcript: Transcript;
  /** Why the transcript is not being followed just now. */
  error?: string;
}

export interface TranscriptWatch extends Observable<WatchState> {
  /** Follows from wherever it last got to. Returns a function that stops. */
  start(): () => void;
  readEarlier(limit?: number): Promise<void>;
}

const DELTA_MERGE_MS = 33;

export function watchTranscript(connection: Pick<Connection, "api" | "follow">, id: string): TranscriptWatch {
  const state = observable<WatchState>({ transcript: emptyTranscript });
  /** Ahead of `state` by the text that has streamed in since it was last shown. */
  let transcript = emptyTranscript;
  let merging: ReturnType<typeof setTimeout> | undefined;

  function show(error?: string) {
    clearTimeout(merging);
    merging = undefined;
    state.set({ transcript, error });
  }

  function onEvent(event: TranscriptEvent) {
    transcript = reduceTranscript(transcript, event);
    if (event.type === "delta") merging ??= setTimeout(show, DELTA_MERGE_MS);
    else show();
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    start: () =>
      connection.follow<TranscriptEvent>({
        open: (api, signal) => api.agents.watch({ id, after: transcript.seq }, { signal }),
        onEvent,
        onError: (error) => show(messageOf(error)),
      }),
    async readEarlier(limit) {
      const before = transcript.earlier;
      if (before === undefined) return;
      const page = await connection.api.agents.items({ id, before, limit });
      transcript = withEarlierPage(transcript, before, page);
      show(state.get().error);
    },
  };
}
