import { z } from "zod";
import { rowsOf, type Session } from "../database/connection.ts";
import { Row } from "./format.ts";
import { quoted, type Table } from "./tables.ts";

/** Where a row is, and the transaction that wrote it. Any change to the row changes the pair. */
type Version = [place: string, writer: string];

/** Few enough rows to read without holding up another query for long. */
export interface Page {
  table: Table;
  versions: Version[];
}

const most = { rows: 100, bytes: 2 ** 19 };

const Listed = z.array(z.tuple([z.string(), z.string(), z.number()]));

function inOrder({ columns }: Table): string {
  const identity = columns.find((column) => column.identity);
  return identity ? `order by t.${quoted(identity.name)}` : "";
}

/** Divides the rows into pages, reading none of their long values. */
export async function listPages(
  session: Session,
  table: Table,
  where = "true",
  ...params: unknown[]
): Promise<Page[]> {
  const texts = table.columns.filter(({ type }) => type === "text");
  const size = ["0", ...texts.map(({ name }) => `coalesce(octet_length(${quoted(name)}), 0)`)].join(" + ");
  const sql = `select ctid::text, xmin::text, ${size} from ${quoted(table.name)} t where ${where} ${inOrder(table)}`;

  const pages: Page[] = [];
  let bytes = 0;
  for (const [place, writer, length] of Listed.parse(await rowsOf(session, sql, ...params))) {
    const last = pages.at(-1);
    bytes += length;
    if (last && last.versions.length < most.rows && bytes <= most.bytes) {
      last.versions.push([place, writer]);
    } else {
      pages.push({ table, versions: [[place, writer]] });
      bytes = length;
    }
  }
  return pages;
}

/** Leaves out the rows that have changed since they were listed. */
export async function readPage(session: Session, { table, versions }: Page): Promise<Row[]> {
  const rows = await rowsOf(
    session,
    `select ${table.columns.map(({ name }) => `${quoted(name)}::text`).join(", ")} from ${quoted(table.name)} t
     where ctid = any(string_to_array($1, ' ')::tid[]) and ctid::text || xmin::text = any(string_to_array($2, ' '))
     ${inOrder(table)}`,
    versions.map(([place]) => place).join(" "),
    versions.map((version) => version.join("")).join(" "),
  );
  return z.array(Row).parse(rows);
}
