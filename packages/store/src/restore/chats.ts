import { builtinEngine, defaultEngineModel } from "@patchbay/contract";
import { rowsOf, type Session } from "../database/connection.ts";

/** Call it before the backup is read. A chat of which the damaged folder has a row or a message was not deleted. */
export async function noteLivingChats(session: Session): Promise<void> {
  await session.exec(`create temporary table living as
    select id, account_id from coding_agent union select agent_id, account_id from transcript_item`);
}

/** Takes out the backup's chats that were deleted since. With `allMessagesRead`, that is each that had none. */
export async function dropDeletedChats(
  session: Session,
  known: string[],
  allMessagesRead: boolean,
): Promise<void> {
  await rowsOf(
    session,
    `delete from coding_agent where id not in (select id from living)
     and (${allMessagesRead} or $1::text::jsonb ? id::text)`,
    JSON.stringify(known),
  );
}

/**
 * Makes a chat for messages whose own is lost and in no backup. Nobody can say what it was allowed, so all is off, or
 * where it worked, so it gets a `workspace` that is not there, and the person is asked for its folder.
 */
export async function adoptMessages(session: Session, workspace: string): Promise<void> {
  await rowsOf(
    session,
    `insert into coding_agent (id, account_id, ordinal, title, workspace, engine, model, permission, only_named)
     select id, account_id,
       (select coalesce(max(ordinal), 0) from coding_agent)
         + row_number() over (order by (select min(ordinal) from history_entry where agent_id = living.id)),
       coalesce(
         (select substring(words from '\\S[^\\n]{0,59}') from transcript_item
          where agent_id = living.id and words <> '' order by position limit 1),
         'Recovered chat'),
       $1, used.engine,
       coalesce(
         (select model from coding_agent where account_id = living.account_id and engine = used.engine
          order by ordinal desc limit 1),
         used.engine || '/' || $3),
       'ask', true
     from living, lateral (select coalesce(
       (select substring(entry from '^."engine":"([^"]+)"') from history_entry
        where agent_id = living.id order by ordinal desc limit 1),
       $2) as engine) used
     where id not in (select id from coding_agent)`,
    workspace,
    builtinEngine,
    defaultEngineModel,
  );
}
