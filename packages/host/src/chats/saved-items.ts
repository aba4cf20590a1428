import { randomUUID } from "node:crypto";
import { type Attachment, type Item, type ItemBody, notice, phrase } from "@patchbay/contract";
import type { Said } from "@patchbay/setup/conversations";

type Message = Extract<Said, { kind: "user" }>;

/** Storing more would keep every other chat waiting, and no model has room for it. */
const mostKept = 3000;

/** The end of a long conversation, after the last summary of what is left out and the message that it goes on from. */
function latest(all: Said[]): { kept: Said[]; leftOut: number } {
  const older = all.slice(0, -mostKept);
  const lead = ["compaction", "user"].flatMap((kind) => older.findLast((each) => each.kind === kind) ?? []);
  return { kept: [...lead, ...all.slice(-mostKept)], leftOut: older.length - lead.length };
}

/** A saved conversation as a transcript, in which each message begins a turn that has ended. */
export async function savedItems(
  all: Said[],
  attach: (images: Message["images"]) => Promise<Attachment[] | undefined>,
  last: ItemBody,
): Promise<Item[]> {
  const { kept, leftOut } = latest(all);
  const items: Item[] = [];
  const now = new Date().toISOString();
  let createdAt = kept[0]?.at ?? now;
  let messageId: string | undefined;
  function add(body: ItemBody): string {
    const id = randomUUID();
    items.push({ ...body, id, position: items.length + 1, seq: 0, createdAt });
    return id;
  }
  const endTurn = () => messageId && add({ kind: "turn-end", messageId, outcome: "done" });

  if (leftOut > 0) add(notice("info", phrase("The start of this long conversation is left out.")));
  for (const { at, ...said } of kept) {
    if (said.kind === "user") endTurn();
    createdAt = at ?? createdAt;
    if (said.kind !== "user") add(said);
    else messageId = add({ kind: "user", text: said.text, attachments: await attach(said.images) });
  }
  endTurn();
  createdAt = now;
  add(last);
  return items;
}
