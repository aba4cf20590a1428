import {
  type ChangeSummary,
  type Item,
  type ItemBody,
  notice,
  type Phrase,
  type Receipt,
  type ToolList,
} from "@patchbay/contract";
import { type AgentUpdate, toolListId } from "@patchbay/store";
import type { Conversation } from "../conversation/conversation.ts";
import { settled } from "../conversation/open-items.ts";
import { receiptOf } from "./receipt.ts";

/** How a turn ended, whether this host saw it end or found it cut off. */
export interface TurnEnd
  extends Pick<
    ItemBody<"turn-end">,
    | "messageId"
    | "outcome"
    | "engineFailed"
    | "cause"
    | "tokens"
    | "cost"
    | "costPartial"
    | "changes"
    | "durationMs"
  > {
  /** Of its item. */
  id: string;
  reason?: Phrase;
  had: Pick<Receipt, "servers" | "capabilities" | "used" | "unconfined"> & {
    granted?: string[];
    toolList?: ToolList;
  };
  row?: AgentUpdate;
}

/** The one way in which a turn ends. Its receipt's calls are read from the transcript, so the two cannot differ. */
export async function storeEnd(
  conversation: Pick<Conversation, "transcript" | "endTurn">,
  end: TurnEnd | undefined,
  waits: (messageId: string) => boolean,
): Promise<void> {
  if (!end) return conversation.endTurn({ items: new Map() }, waits);
  const { transcript } = conversation;
  try {
    const message = await transcript.stored.get(end.messageId);
    const ofTurn = message ? await transcript.stored.from(message.position) : [];
    const items = lastItems(end, ofTurn);
    await conversation.endTurn({ items, row: end.row, toolList: end.had.toolList }, waits);
  } catch (error) {
    // The person learns that the turn is over, and why, even while that cannot be stored.
    for (const [id, body] of lastItems(end, [])) transcript.showUnsaved(id, body);
    throw error;
  }
}

function lastItems({ id, reason, had, row, ...shown }: TurnEnd, ofTurn: Item[]): Map<string, ItemBody> {
  const closed = ofTurn.map((item) => settled(item) ?? item);
  const receipt = receiptOf(had, closed, had.toolList && toolListId(had.toolList));
  const items = new Map<string, ItemBody>();
  if (reason) items.set(`${id}-reason`, notice("error", reason));
  return items.set(id, { kind: "turn-end", ...shown, servers: had.granted, receipt });
}

/** The end of the turn that a dead host left unfinished, from as much of it as was stored. */
export async function interruptedEnd(
  { row, transcript }: Pick<Conversation, "row" | "transcript">,
  changesOf: (messageId: string) => Promise<ChangeSummary | undefined>,
): Promise<TurnEnd | undefined> {
  const messageId = (await transcript.stored.unansweredMessage())?.id;
  if (!messageId) return undefined;
  const {
    servers = [],
    capabilities,
    used,
    unconfined,
    tokens,
    cost,
  } = row.turnSoFar?.messageId === messageId ? row.turnSoFar : {};
  const changes = await changesOf(messageId);
  return {
    id: crypto.randomUUID(),
    messageId,
    outcome: "interrupted",
    had: { servers, capabilities, used, unconfined },
    tokens,
    cost,
    changes,
  };
}
