import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { homePaths } from "@patchbay/setup/home";
import { type OpenDatabase, openDatabase } from "@patchbay/store";
import { noisePng, type Scratch } from "@patchbay/testkit";
import { root } from "../../command.ts";

type Connection = OpenDatabase["$client"];

/** Only the oldest chat says it. */
export const rareWord = "quetzalcoatl";
const japanese = [
  "この関数は重要です。テストを追加してください。",
  "東京のサーバーで注文の合計が合いません。",
];

/** Writes straight into the database, so no host may be running. */
export async function seeding<T>(scratch: Scratch, work: (connection: Connection) => Promise<T>): Promise<T> {
  const options = { durable: false, seeds: join(root, "packages/store/dist") };
  const { $client: connection } = await openDatabase(
    homePaths(scratch.home).database,
    join(root, "migrations"),
    options,
  );
  try {
    // References hold by construction, and checking them is half of the work.
    await connection.exec(
      "insert into account values ('local') on conflict do nothing; set session_replication_role = replica",
    );
    return await work(connection);
  } finally {
    await connection.close();
  }
}

/** The manual's prose, in messages of 60 characters and replies of 300. One in fifty has Japanese too. */
function texts(): string[] {
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const prose = pages
    .map((name) => readFileSync(join(root, "docs", name), "utf8"))
    .join(" ")
    .replace(/[\s|-]{2,}|\s/g, " ");
  return Array.from({ length: 2000 }, (_, at) => {
    const start = (at * 7919) % (prose.length - 300);
    const text = prose.slice(start, start + (at % 2 === 0 ? 60 : 300)).toWellFormed();
    return at % 100 < 2 ? `${japanese[at % 2]} ${text}` : text;
  });
}

/** Chats `first` to `last`, of 20 messages each. With `history`, the model's copy of them is there too. */
export async function addChats(
  connection: Connection,
  workspace: string,
  [first, last]: [number, number],
  history: boolean,
) {
  await connection.query(
    `create temporary table said as select place::int - 1 as n, words, to_json(words)::text as quoted
     from jsonb_array_elements_text($1::text::jsonb) with ordinality given (words, place)`,
    [JSON.stringify(texts())],
  );
  const id = "lpad(to_hex(chat), 32, '0')::uuid";
  await connection.query(
    `insert into coding_agent (id, account_id, title, workspace, engine, model, permission, updated_at)
     select ${id}, 'local', trim(words), $1, 'builtin', 'scripted/scripted', 'ask', '2026-01-01'::date + chat * interval '1 minute'
     from generate_series(${first}, ${last}) chat join said on n = chat * 2 % 2000 order by chat`,
    [workspace],
  );
  const messages = `from generate_series(${first * 20}, ${last * 20 + 19}) place,
    lateral (select place / 20 as chat, place % 20 + 1 as m) numbers,
    lateral (select * from said where n = (chat * 34 + m - 1) % 2000 limit 1) said`;
  await connection.exec(`create index on said (n); analyze said;
    insert into transcript_item (account_id, agent_id, id, position, seq, open, item, words)
    select 'local', ${id}, 'm' || m, m, m, false,
      format('{"kind":"%s","text":%s,"id":"m%s","seq":%3$s,"position":%3$s,"createdAt":"2026-01-01T00:00:00.000Z"}',
        case m % 2 when 1 then 'user' else 'assistant' end, quoted, m),
      words ${messages}`);
  if (history)
    await connection.exec(`insert into history_entry (account_id, agent_id, message_id, entry)
      select 'local', ${id}, 'm' || m, format('{"engine":"builtin","entry":{"type":"user","text":%s}}', quoted) ${messages}`);
  if (first === 1)
    await connection.exec(`update transcript_item set words = '${rareWord} ' || words, item = replace(item, '"text":"', '"text":"${rareWord} ')
      where agent_id = lpad('1', 32, '0')::uuid and seq = 2`);
}

/** A chat that has read images, as release 0.1.0 stored it. Gives its id. */
export async function addOldImages(
  connection: Connection,
  workspace: string,
  count: number,
  bytes: number,
): Promise<string> {
  const id = crypto.randomUUID();
  await connection.query(
    `insert into coding_agent (id, account_id, title, workspace, engine, model, permission)
     values ($1, 'local', 'Images', $2, 'builtin', 'scripted/scripted', 'ask')`,
    [id, workspace],
  );
  for (let seq = 1; seq <= count; seq++) {
    const output = [{ type: "image", mediaType: "image/png", base64: noisePng(bytes).toString("base64") }];
    const call = { kind: "tool", name: "read", input: { path: `${seq}.png` }, status: "done", output };
    const item = { ...call, id: `${seq}`, seq, position: seq, createdAt: new Date().toISOString() };
    await connection.query(
      `insert into transcript_item (account_id, agent_id, id, position, seq, open, item)
       values ('local', $1, ${seq}, ${seq}, ${seq}, false, $2)`,
      [id, JSON.stringify(item)],
    );
  }
  return id;
}
