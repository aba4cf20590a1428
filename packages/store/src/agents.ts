import {
  type AgentStatus,
  type ChatRules,
  type Effort,
  type Selection,
  serverCapability,
} from "@patchbay/contract";
import { and, desc, eq, exists, inArray, lt, ne, or, sql } from "drizzle-orm";
import { z } from "zod";
import { AgentRow, agentColumns } from "./agent-row.ts";
import type { Database } from "./database.ts";
import { prepared } from "./prepared.ts";
import { codingAgent, transcriptItem } from "./schema.ts";
import { toColumns } from "./selection.ts";
import { run } from "./sql-error.ts";

type Selecting = { selection?: Selection; rules?: ChatRules };
export type NewAgent = Pick<
  AgentRow,
  "title" | "workspace" | "engine" | "model" | "permission" | "effort" | "worktree"
> &
  Selecting;
export type AgentUpdate = Selecting &
  Partial<
    Pick<
      AgentRow,
      | "title"
      | "workspace"
      | "engine"
      | "formerEngines"
      | "model"
      | "permission"
      | "allowed"
      | "cost"
      | "notes"
      | "pullRequest"
      | "sources"
      | "used"
      | "turnSoFar"
      | "archived"
      | "updatedAt"
    >
  > & {
    status?: AgentStatus;
    effort?: Effort | null;
    context?: AgentRow["context"] | null;
    worktree?: AgentRow["worktree"] | null;
  };

/** Every column of a selection is written, so that mending a damaged one brings no other's old value back. */
const columnsOf = <Fields extends Selecting>({ selection, ...fields }: Fields) => ({
  ...fields,
  ...(selection && toColumns(selection)),
});

const Id = z.guid();
/** Postgres refuses a malformed uuid, where we mean "no such agent". */
const isId = (id: string) => Id.safeParse(id).success;

const byId = prepared((db) =>
  db
    .select(agentColumns)
    .from(codingAgent)
    .where(
      and(eq(codingAgent.accountId, sql.placeholder("accountId")), eq(codingAgent.id, sql.placeholder("id"))),
    ),
);

export function agentQueries(db: Database, accountId: string) {
  const owned = eq(codingAgent.accountId, accountId);
  const one = (id: string) => (isId(id) ? and(owned, eq(codingAgent.id, id)) : sql`false`);
  const parse = (rows: unknown[]) => rows.map((row) => AgentRow.parse(row));
  const select = (from: Database) => from.select(agentColumns).from(codingAgent);
  const set = (on: Database, id: string, update: AgentUpdate) =>
    on
      .update(codingAgent)
      .set({ ...columnsOf(update), revision: sql`${codingAgent.revision} + 1` })
      .where(one(id));

  return {
    async create(agent: NewAgent): Promise<AgentRow> {
      const insert = db.insert(codingAgent).values({ ...columnsOf(agent), accountId });
      return AgentRow.parse((await run(insert.returning(agentColumns)))[0]);
    },

    get: async (id: string): Promise<AgentRow | undefined> =>
      isId(id) ? parse(await run(byId(db).execute({ accountId, id })))[0] : undefined,

    /** Newest first, from below the ordinal `before`. */
    async list(limit: number, before?: number): Promise<AgentRow[]> {
      const earlier = before === undefined ? undefined : lt(codingAgent.ordinal, before);
      return parse(
        await run(select(db).where(and(owned, earlier)).orderBy(desc(codingAgent.ordinal)).limit(limit)),
      );
    },

    /** The last used first, from below `before`. */
    async lastUsed(limit: number, before?: Pick<AgentRow, "updatedAt" | "ordinal">): Promise<AgentRow[]> {
      const { ordinal, updatedAt } = codingAgent;
      // A Date has no microseconds.
      const used = sql`date_trunc('milliseconds', ${updatedAt} at time zone 'UTC')`;
      const earlier =
        before &&
        sql`(${used}, ${ordinal}) < (${before.updatedAt.toISOString()}::text::timestamp, ${before.ordinal}::bigint)`;
      const order = [desc(used), desc(ordinal)];
      // Only the ids are sorted, since whole rows are wide.
      const ids = db
        .select({ id: codingAgent.id })
        .from(codingAgent)
        .where(and(owned, earlier))
        .orderBy(...order)
        .limit(limit);
      return parse(
        await run(
          select(db)
            .where(inArray(codingAgent.id, ids))
            .orderBy(...order),
        ),
      );
    },

    /** With a function, the row is locked between reading and writing it. */
    async update(
      id: string,
      update: AgentUpdate | ((row: AgentRow) => AgentUpdate),
    ): Promise<AgentRow | undefined> {
      if (typeof update !== "function")
        return parse(await run(set(db, id, update).returning(agentColumns)))[0];
      const transaction = db.transaction(async (tx) => {
        const [row] = parse(await select(tx).where(one(id)).for("update"));
        return row ? set(tx, id, update(row)).returning(agentColumns) : [];
      });
      return parse(await run(transaction))[0];
    },

    /** Reads nothing back, so that a turn can begin and end in a chat whose row cannot be read. */
    async set(id: string, update: AgentUpdate): Promise<void> {
      await run(set(db, id, update));
    },

    async delete(id: string): Promise<void> {
      await run(db.delete(codingAgent).where(one(id)));
    },

    /** Those whose switches or choices name any of the servers. */
    async naming(servers: string[]): Promise<AgentRow[]> {
      const names = servers.flatMap((server) => [
        sql`${codingAgent.disabledServers} ? ${server}`,
        sql`${codingAgent.switches} ? ${serverCapability(server)}`,
        sql`${codingAgent.serverChoices} @> ${JSON.stringify([{ server }])}::text::jsonb`,
      ]);
      return parse(await run(select(db).where(and(owned, or(...names)))));
    },

    /** Those whose worktree is `folder` or holds it. `separator` is the platform's. */
    async inWorktree(folder: string, separator: string): Promise<AgentRow[]> {
      const holds = sql`starts_with(${folder + separator}, (${codingAgent.worktree} ->> 'path') || ${separator})`;
      return parse(await run(select(db).where(and(owned, holds))));
    },

    /** Those that a host left in mid-turn. */
    async unfinished(): Promise<AgentRow[]> {
      const openItems = db
        .select({ id: transcriptItem.id })
        .from(transcriptItem)
        .where(and(eq(transcriptItem.agentId, codingAgent.id), sql`${transcriptItem.open}`));
      return parse(
        await run(select(db).where(and(owned, or(ne(codingAgent.status, "idle"), exists(openItems))))),
      );
    },
  };
}
