import { existsSync } from "node:fs";
import { copyFile, mkdir, open, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import {
  PatchbayError,
  PhraseError,
  phrase,
  type RegistrySearch,
  type RegistryServer,
} from "@patchbay/contract";
import { hasCode, rename } from "@patchbay/system";
import { explain } from "../failure.ts";
import { type Row, registryPages } from "./pages.ts";

/** A search reads every row of `server`, so what it does not need is in `detail`. */
const tables = `
  create table server (name text primary key, version text, deprecated int, names text, words text);
  create table detail (name text primary key, json text);
  create table fetched (address text, servers int, fetchedAt text, since text, wholeAt int)`;

interface Fetched {
  address: string;
  servers: number;
  fetchedAt: string;
  since: string;
  /** When all of it was last fetched. */
  wholeAt: number;
}

/** A registry may drop an entry without saying so, which only a whole fetch shows. */
const wholeEvery = 7 * 24 * 3_600_000;
/** For entries that were being written as the last fetch began. */
const overlap = 5 * 60_000;

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
export const termsOf = (query: string) => folded(query).split(/\s+/).filter(Boolean);
export const hasTerms = (text: string, terms: string[]) => terms.every((term) => folded(text).includes(term));

export function summaryOf({ name, title, description, version, status }: Row): RegistryServer {
  return { name, title: title || undefined, description, version, deprecated: status === "deprecated" };
}

/** The registry as it was last fetched, in a SQLite file. A fetch works on a draft, which replaces it once whole. */
export class RegistryCopy {
  readonly #file: string;
  #fetching:
    | { address: string; read: number; done: Promise<{ servers: number; unreadable: number }> }
    | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Those that have every term. A match in the name comes before one in the description. */
  search(
    address: string | undefined,
    terms: string[],
    { offset = 0, limit = 20 }: { offset?: number; limit?: number },
  ): Omit<RegistrySearch, "integrations"> {
    const found = this.#read(address, (database, { servers, fetchedAt }) => {
      const copy = { servers, fetchedAt };
      if (terms.length === 0) return { copy };
      const named = Object.fromEntries(terms.map((term, index) => [`t${index}`, term]));
      const each = (test: (term: string) => string) => Object.keys(named).map((key) => test(`:${key}`));
      const where = each((term) => `instr(words, ${term})`).join(" and ");
      const score = each((term) => `(instr(names, ${term}) > 0) + (instr(names, ' ' || ${term} || ' ') > 0)`);
      const order = `name = :t0 desc, deprecated, ${score.join(" + ")} desc, length(names), name`;
      const page = database
        .prepare(`select name from server where ${where} order by ${order} limit :limit offset :offset`)
        .all({ ...named, limit, offset });
      const total = database.prepare(`select count(*) as total from server where ${where}`).get(named)?.total;
      const rows = page.flatMap(({ name }) => rowIn(database, String(name)) ?? []);
      return { copy, total: Number(total), servers: rows.map(summaryOf) };
    });
    return { servers: [], total: 0, address, fetching: this.#fetching?.read, ...found };
  }

  get(address: string, name: string): Row | undefined {
    return this.#read(address, (database) => rowIn(database, name));
  }

  /** Joins a fetch of the same registry that is under way. */
  async refresh(address: string, signal: AbortSignal): Promise<{ servers: number; unreadable: number }> {
    while (this.#fetching && this.#fetching.address !== address) await this.settled();
    this.#fetching ??= {
      address,
      read: 0,
      done: this.#fetch(address, signal).finally(() => {
        this.#fetching = undefined;
      }),
    };
    return this.#fetching.done;
  }

  async settled(): Promise<void> {
    await this.#fetching?.done.catch(() => {});
  }

  async #fetch(address: string, signal: AbortSignal) {
    const draft = `${this.#file}.draft`;
    const last = this.#read(address, (_, fetched) => fetched);
    const base = last && Date.now() - last.wholeAt < wholeEvery ? last : undefined;
    try {
      await mkdir(dirname(draft), { recursive: true });
      await rm(draft, { force: true });
      if (base) await copyFile(this.#file, draft);
      const counts = await this.#fill(draft, address, base, signal);
      const written = await open(draft, "r+");
      await written.datasync().finally(() => written.close());
      await rename(draft, this.#file);
      return counts;
    } catch (error) {
      await rm(draft, { force: true });
      // The next fetch then begins afresh.
      if (isDamage(error)) await rm(this.#file, { force: true });
      throw new PatchbayError(
        "SERVICE_UNAVAILABLE",
        phrase("Could not fetch {address}: {cause}", { address, cause: explain(error) }),
      );
    }
  }

  async #fill(draft: string, address: string, base: Fetched | undefined, signal: AbortSignal) {
    using database = new DatabaseSync(draft);
    // Waiting for the disk here would hold up the host.
    database.exec(`pragma journal_mode = memory; pragma synchronous = off; ${base ? "" : tables}`);
    const apply = applier(database);
    let [unreadable, began] = [0, 0];
    for await (const page of registryPages(address, base?.since, signal)) {
      began ||= page.time;
      unreadable += page.unreadable;
      database.exec("begin");
      for (const row of page.rows) apply(row);
      database.exec("commit");
      if (this.#fetching) this.#fetching.read += page.rows.length;
    }
    const servers = Number(database.prepare("select count(*) as servers from server").get()?.servers);
    if (servers === 0 && unreadable > 0) throw new PhraseError(phrase("its answer is not a list of servers"));
    const since = new Date(began - overlap).toISOString();
    database.exec("delete from fetched");
    database
      .prepare("insert into fetched values (?, ?, ?, ?, ?)")
      .run(address, servers, new Date().toISOString(), since, base?.wholeAt ?? Date.now());
    return { servers, unreadable };
  }

  /** A copy of another registry, or a damaged one, counts as none. */
  #read<T>(address: string | undefined, use: (database: DatabaseSync, fetched: Fetched) => T): T | undefined {
    if (!existsSync(this.#file)) return undefined;
    try {
      using database = new DatabaseSync(this.#file, { readOnly: true });
      const fetched = database.prepare("select * from fetched").get() as Fetched | undefined;
      return fetched && fetched.address === address ? use(database, fetched) : undefined;
    } catch (error) {
      if (hasCode(error, "ERR_SQLITE_ERROR")) return undefined;
      throw error;
    }
  }
}

const SQLITE_CORRUPT = 11;
const isDamage = (error: unknown) =>
  error instanceof Error && "errcode" in error && error.errcode === SQLITE_CORRUPT;

function rowIn(database: DatabaseSync, name: string): Row | undefined {
  const json = database.prepare("select json from detail where name = ?").get(name)?.json;
  return typeof json === "string" ? JSON.parse(json) : undefined;
}

function applier(database: DatabaseSync): (row: Row) => void {
  const put = database.prepare("replace into server values (?, ?, ?, ?, ?)");
  const putDetail = database.prepare("replace into detail values (?, ?)");
  const drop = database.prepare("delete from server where name = ? and version = ?");
  const dropDetail = database.prepare("delete from detail where name = ?");
  return (row) => {
    const { name, title = "", description, version, status, isLatest } = row;
    if (status === "deleted") {
      if (drop.run(name, version).changes) dropDetail.run(name);
    } else if (isLatest !== false) {
      // Most names begin so, whatever the server is for.
      const own = name.replace(/^io\.github\./, "");
      const names = ` ${folded(`${own} ${title}`).replace(/[\s/._-]+/g, " ")} `;
      put.run(
        name,
        version,
        Number(status === "deprecated"),
        names,
        folded(`${name} ${title} ${description}`),
      );
      putDetail.run(name, JSON.stringify(row));
    }
  };
}
