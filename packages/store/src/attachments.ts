import type { Attachment } from "@patchbay/contract";
import { and, eq, isNull, lt, or } from "drizzle-orm";
import type { Database } from "./database.ts";
import { attachment } from "./schema.ts";
import { run } from "./sql-error.ts";

type Upload = Omit<Attachment, "id"> & { base64: string };

export function attachmentQueries(db: Database, accountId: string) {
  const owned = eq(attachment.accountId, accountId);
  const one = (id: string) => and(owned, eq(attachment.id, id));
  const { name, mediaType, bytes, base64 } = attachment;
  const described = { id: attachment.id, name, mediaType, bytes };

  async function add(upload: Upload, agentId?: string): Promise<Attachment> {
    const id = crypto.randomUUID();
    await run(db.insert(attachment).values({ ...upload, id, accountId, agentId }));
    return { id, name: upload.name, mediaType: upload.mediaType, bytes: upload.bytes };
  }

  async function read(id: string): Promise<Upload | undefined> {
    return (await run(db.select({ name, mediaType, bytes, base64 }).from(attachment).where(one(id))))[0];
  }

  return {
    add,
    read,

    /** Ties an upload to a chat, to be deleted with it. One that another chat has is copied. */
    async claim(id: string, agentId: string): Promise<Attachment | undefined> {
      const free = or(isNull(attachment.agentId), eq(attachment.agentId, agentId));
      const [claimed] = await run(
        db
          .update(attachment)
          .set({ agentId })
          .where(and(one(id), free))
          .returning(described),
      );
      if (claimed) return claimed;
      const taken = await read(id);
      return taken && add(taken, agentId);
    },

    /** Gives a chat's uploads back to the draft that they came from. */
    async release(agentId: string): Promise<void> {
      await run(
        db
          .update(attachment)
          .set({ agentId: null })
          .where(and(owned, eq(attachment.agentId, agentId))),
      );
    },

    /** Drops uploads that no message was ever sent with. */
    async prune(before: Date): Promise<void> {
      const unused = and(isNull(attachment.agentId), lt(attachment.createdAt, before));
      await run(db.delete(attachment).where(and(owned, unused)));
    },
  };
}
