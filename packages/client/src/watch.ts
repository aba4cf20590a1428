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

export function watchTranscript(connection: Connection, id: string): TranscriptWatch {
  const state = observable<WatchState>({ transcript: emptyTranscript });
  const current = () => state.get().transcript;
  return {
    get: state.get,
    subscribe: state.subscribe,
    start: () =>
      connection.follow<TranscriptEvent>({
        open: (api, signal) => api.agents.watch({ id, after: current().seq }, { signal }),
        onEvent: (event) => state.set({ transcript: reduceTranscript(current(), event) }),
        onError: (error) => state.set({ transcript: current(), error: messageOf(error) }),
      }),
    async readEarlier(limit) {
      const before = current().earlier;
      if (before === undefined) return;
      const page = await connection.api.agents.items({ id, before, limit });
      state.set({ ...state.get(), transcript: withEarlierPage(current(), before, page) });
    },
  };
}
