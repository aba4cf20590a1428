import { type Api, messageOf } from "@patchbay/contract";
import type { Agents } from "./agents.ts";
import { isNotFound } from "./link.ts";
import { type Observable, observable } from "./observable.ts";

export interface ListState {
  loading: boolean;
  hasMore: boolean;
  error?: string;
}

/** Reads pages of agents into `Agents`, the last used first. A failure is reported in the state and never thrown. */
export interface AgentList extends Observable<ListState> {
  /** Reads again all that is known, and forgets what was deleted meanwhile. */
  refresh(): Promise<void>;
  readMore(): Promise<void>;
}

const PAGE_SIZE = 100;

type Place = { cursor: number; usedAt?: string };

export function createAgentList(api: Api, agents: Agents): AgentList {
  const state = observable<ListState>({ loading: true, hasMore: false });
  let pages = 1;
  let next: Place | undefined;
  let reading = Promise.resolve();

  function read(task: () => Promise<void>): Promise<void> {
    reading = reading.then(async () => {
      state.set({ loading: true, hasMore: next !== undefined });
      const error = await task().then(() => undefined, messageOf);
      state.set({ loading: false, hasMore: next !== undefined, error });
    });
    return reading;
  }

  async function readPage(from: Place | undefined) {
    const page = await api.agents.list({ ...from, order: "used", limit: PAGE_SIZE });
    for (const agent of page.agents) agents.receive(agent);
    next = page.nextCursor === undefined ? undefined : { cursor: page.nextCursor, usedAt: page.nextUsedAt };
    return page.agents;
  }

  async function readOne(id: string) {
    try {
      agents.receive((await api.agents.get({ id })).agent);
    } catch (error) {
      if (!isNotFound(error)) throw error;
      agents.forget(id);
    }
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    refresh: () =>
      read(async () => {
        const unlisted = new Set(agents.get().keys());
        for (let page = 0; page < pages && (page === 0 || next !== undefined); page++) {
          for (const agent of await readPage(page === 0 ? undefined : next)) unlisted.delete(agent.id);
        }
        await Promise.all([...unlisted].map(readOne));
      }),
    readMore: () =>
      read(async () => {
        if (next === undefined) return;
        await readPage(next);
        pages++;
      }),
  };
}
