import type { Attachment, ItemBody } from "@patchbay/contract";

/** What a person sent, as the host keeps it: with the line for its chips. */
export interface Message {
  id: string;
  text: string;
  attachments?: Attachment[];
}

export function messageItem({ text, attachments }: Message): ItemBody<"user"> {
  return { kind: "user", text, attachments };
}
