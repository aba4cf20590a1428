import type { PGlite } from "@electric-sql/pglite";
import type { Statement } from "./connection.ts";

/** Statements differ by their columns and their number of rows, so there is no end to them. */
const mostPrepared = 100;
const longestStatement = 4000;

/** As drizzle writes them. They name their columns, so no migration changes the shape of their rows. */
const isOwn = /^(select|insert into|update|delete from) "/;

/** An insert of given values has the same plan whatever the tables hold. */
const hasOnePlan = (sql: string) => sql.startsWith("insert") && !/\bselect\b/.test(sql);

/**
 * PGlite takes six exchanges with Postgres for each statement. Once the types of its parameters are known, one is enough.
 * Only a statement that has one plan is kept under a name: a plan made while a table was small would go on scanning it.
 */
export async function preparedStatements(pglite: PGlite) {
  const { parse, protocol } = await import("@electric-sql/pglite");
  const { serialize } = protocol;
  /** The least recently used comes first. */
  const known = new Map<string, { name: string; types: number[] }>();
  let named = 0;
  const exchange = (...messages: Uint8Array[]) =>
    pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), { syncToFs: false });

  async function prepare(text: string) {
    const [oldest] = known;
    if (oldest && known.size >= mostPrepared) {
      known.delete(oldest[0]);
      await exchange(serialize.close({ type: "S", name: oldest[1].name }));
    }
    const name = hasOnePlan(text) ? `insert_${named++}` : "";
    const answer = await exchange(serialize.parse({ name, text }), serialize.describe({ type: "S", name }));
    return { name, types: parse.parseDescribeStatementResults(answer) };
  }

  return {
    takes: (sql: string) => sql.length <= longestStatement && isOwn.test(sql),

    async run({ sql, params, rowMode }: Statement): Promise<unknown[]> {
      const before = known.get(sql);
      const { name, types } = before ?? (await prepare(sql));
      known.delete(sql);
      known.set(sql, { name, types });
      const values = params.map((param, at) =>
        param === null || param === undefined ? null : (pglite.serializers[types[at] ?? 0] ?? String)(param),
      );
      const answer = await exchange(
        ...(before && !name ? [serialize.parse({ text: sql, types })] : []),
        serialize.bind({ statement: name, values }),
        serialize.describe({ type: "P" }),
        serialize.execute({}),
      );
      return parse.parseResults(answer, pglite.parsers, { rowMode })[0]?.rows ?? [];
    },
  };
}
