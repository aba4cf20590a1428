import type { PGlite } from "@electric-sql/pglite";

/** Statements differ by their number of rows, so there is no end to them. The common ones come early. */
const mostPrepared = 50;
const longestStatement = 1000;

/**
 * PGlite parses and plans a statement each time, in six exchanges with Postgres. An insert of given values has the same
 * plan whatever the tables hold, so it is prepared once and then takes one exchange. A tool step is made of these.
 */
export async function preparedInserts(pglite: PGlite) {
  const { parse, protocol } = await import("@electric-sql/pglite");
  const { serialize } = protocol;
  const known = new Map<string, { name: string; types: number[] }>();
  const exchange = (...messages: Uint8Array[]) =>
    pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), { syncToFs: false });

  async function prepare(text: string) {
    const name = `insert_${known.size}`;
    const answer = await exchange(serialize.parse({ name, text }), serialize.describe({ type: "S", name }));
    const statement = { name, types: parse.parseDescribeStatementResults(answer) };
    known.set(text, statement);
    return statement;
  }

  return {
    takes: (sql: string) =>
      known.has(sql) ||
      (known.size < mostPrepared &&
        sql.length <= longestStatement &&
        sql.startsWith('insert into "') &&
        !/\b(select|returning)\b/.test(sql)),

    async run(sql: string, params: unknown[]): Promise<void> {
      const { name, types } = known.get(sql) ?? (await prepare(sql));
      const values = params.map((param, at) =>
        param === null || param === undefined ? null : (pglite.serializers[types[at] ?? 0] ?? String)(param),
      );
      await exchange(serialize.bind({ statement: name, values }), serialize.execute({}));
    },
  };
}
