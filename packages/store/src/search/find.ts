import type { SearchMatch } from "@patchbay/contract";
import { giveWay } from "../give-way.ts";
import type { Field } from "./grams.ts";
import type { Candidate, IndexFile } from "./index-file.ts";
import type { Findable, SearchSource } from "./source.ts";
import { holds, snippetOf, termsOf } from "./text.ts";

const atOnce = { titles: 200, chats: 10, candidates: 200 };
/** A search through the index seldom reads more. */
const pagesInAHurry = 2;

export interface Sought {
  query: string;
  /** Of titles, and of messages. */
  limit: number;
  signal?: AbortSignal;
}

interface Where {
  source: SearchSource;
  index?: IndexFile;
  /** The chats that are read through because the index lacks some of them, the last used first. */
  unindexed: string[];
}

function* inGroups<T>(all: T[], size: number): Generator<T[]> {
  for (let at = 0; at < all.length; at += size) yield all.slice(at, at + size);
}

/** The latest titles, then the latest items, that hold every word of the query. The index only says where to look. */
export async function find(
  { source, index, unindexed }: Where,
  { query, limit, signal }: Sought,
): Promise<SearchMatch[]> {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  const readThrough = new Set(unindexed);

  function* candidates(field: Field): Generator<Candidate[]> {
    let page = index?.candidates(terms, field, limit) ?? [];
    for (; page.length > 0; page = index?.candidates(terms, field, atOnce.candidates, page.at(-1)?.key) ?? [])
      yield page.filter(({ chat }) => !readThrough.has(chat));
  }

  async function* titles() {
    const read = async (ids: string[]) =>
      [...(await source.chats(ids)).values()].map((chat) => ({ ...chat, words: chat.title }));
    for (const ids of inGroups(unindexed, atOnce.titles)) yield read(ids);
    for (const page of candidates("title")) yield read(page.map(({ chat }) => chat));
  }

  async function* items(): AsyncGenerator<Findable[]> {
    for (const ids of inGroups(unindexed, atOnce.chats)) {
      const found: Findable[] = [];
      for await (const batch of source.itemsAfter(ids.map((chat) => ({ chat, seq: 0 }))))
        found.push(...batch.flatMap((each) => each.items).filter(({ words }) => holds(words, terms)));
      yield found.sort((a, b) => ids.indexOf(a.chat) - ids.indexOf(b.chat) || b.position - a.position);
    }
    for (const page of candidates("message")) yield source.items(page);
  }

  async function first<T extends { words: string }>(pages: AsyncIterable<T[]>): Promise<T[]> {
    let found: T[] = [];
    let read = 0;
    for await (const page of pages) {
      signal?.throwIfAborted();
      found = found.concat(page.filter(({ words }) => holds(words, terms)));
      if (found.length >= limit) break;
      if (++read > pagesInAHurry) await giveWay();
    }
    return found.slice(0, limit);
  }

  const [named, said] = [await first(titles()), await first(items())];
  const chats = await source.chats([...new Set(said.map(({ chat }) => chat))]);
  const placed = said.flatMap((item) => {
    const chat = chats.get(item.chat);
    return chat ? { ...chat, item } : [];
  });
  const lastUsedFirst = (a: { usedAt: number }, b: { usedAt: number }) => b.usedAt - a.usedAt;
  const order = [...chats.keys()];
  placed.sort(
    (a, b) =>
      lastUsedFirst(a, b) || order.indexOf(a.id) - order.indexOf(b.id) || b.item.position - a.item.position,
  );
  return [
    ...named.sort(lastUsedFirst).map(({ id, title, workspace }) => ({ agentId: id, title, workspace })),
    ...placed.map(({ id, title, workspace, item }) => ({
      agentId: id,
      title,
      workspace,
      item: { id: item.id, position: item.position, snippet: snippetOf(item.words, terms) },
    })),
  ];
}
