import { eventIterator } from "@orpc/contract";
import { z } from "zod";
import {
  Agent,
  AgentChange,
  AgentStart,
  AttachmentIds,
  ChatGrant,
  MessageText,
  TurnTerms,
} from "../agents.ts";
import { Choices, ServerId } from "../choices.ts";
import { TranscriptEvent } from "../events.ts";
import { ApprovalAnswer, ElicitationAnswer, Item } from "../items.ts";
import { limits } from "../limits.ts";
import { ToolList } from "../receipt.ts";
import { StorableText } from "../text.ts";
import { ById, Done, route } from "./route.ts";

const OneAgent = z.object({ agent: Agent });
const Draft = z.object({ message: MessageText, attachments: AttachmentIds.optional() });
const ByMessage = ById.extend({ messageId: z.string() });
const ByItem = ById.extend({ itemId: z.string() });
const withoutCopy = z
  .boolean()
  .optional()
  .describe("Go ahead even if no copy can be kept, which is otherwise a 409");
const PageSize = z.int().min(1).max(limits.page).optional();

export const SearchMatch = z.object({
  agentId: z.string(),
  title: z.string(),
  workspace: z.string(),
  /** Absent when the title matched. */
  item: z.object({ id: z.string(), position: z.int(), snippet: z.string() }).optional(),
});
export type SearchMatch = z.infer<typeof SearchMatch>;

export const agents = {
  start: route("POST", "/agents", "Start a chat and its first turn").input(AgentStart).output(OneAgent),
  list: route("GET", "/agents", "List chats, newest first, or with `order=used` the last used first")
    .input(
      z.object({
        cursor: z.int().optional(),
        limit: PageSize,
        /** With `used`, the first page also has every chat that works or waits. */
        order: z.enum(["created", "used"]).optional(),
        /** With `order=used`, it goes with `cursor`. */
        usedAt: z.iso.datetime().optional(),
      }),
    )
    .output(
      z.object({
        agents: z.array(Agent),
        nextCursor: z.int().optional(),
        nextUsedAt: z.iso.datetime().optional(),
      }),
    ),
  get: route("GET", "/agents/{id}", "Read a chat").input(ById).output(OneAgent),
  update: route(
    "PATCH",
    "/agents/{id}",
    "Change a chat's switches, title, engine, model, permission or folder",
  )
    .input(AgentChange.extend(ById.shape))
    .output(OneAgent),
  delete: route(
    "DELETE",
    "/agents/{id}",
    "Delete a chat; 409 if its worktree has uncommitted work, unless `discardWork`",
  )
    .input(ById.extend({ discardWork: z.boolean().optional(), withoutCopy }))
    .output(Done),
  send: route(
    "POST",
    "/agents/{id}/messages",
    "Begin a turn, queue one, or with `steer` join the running one",
  )
    .input(ById.extend({ ...Draft.shape, steer: z.boolean().optional(), terms: TurnTerms.optional() }))
    .output(OneAgent.extend({ messageId: z.string() })),
  reviseQueued: route(
    "PATCH",
    "/agents/{id}/messages/{messageId}",
    "Reword a waiting message, make it steer, or hold it back while it is edited; 409 once it is sent",
  )
    .input(
      ByMessage.extend({
        message: MessageText.optional(),
        steer: z.boolean().optional(),
        held: z.boolean().optional(),
      }),
    )
    .output(Done),
  resend: route(
    "POST",
    "/agents/{id}/messages/{messageId}/resend",
    "Send an unsent message. Asking again changes nothing",
  )
    .input(ByMessage)
    .output(OneAgent),
  withdraw: route(
    "DELETE",
    "/agents/{id}/messages/{messageId}",
    "Withdraw a waiting or unsent message; 409 once it is sent",
  )
    .input(ByMessage)
    .output(Done),
  rewind: route(
    "POST",
    "/agents/{id}/messages/{messageId}/rewind",
    "In an idle chat, replace a message that began a turn, and drop all after it",
  )
    .input(ByMessage.extend({ ...Draft.shape, withoutCopy }))
    .output(OneAgent.extend({ messageId: z.string() })),
  fork: route(
    "POST",
    "/agents/{id}/items/{itemId}/fork",
    "Copy a chat, with its switches: up to a person's message, or through the turn of any other item",
  )
    .input(ByItem.extend({ title: AgentChange.shape.title }))
    .output(OneAgent),
  items: route(
    "GET",
    "/agents/{id}/items",
    "Read the latest page of a transcript, or the one before a position",
  )
    .input(ById.extend({ before: z.int().optional(), limit: PageSize }))
    .output(z.object({ items: z.array(Item), hasEarlier: z.boolean() })),
  watch: route("GET", "/agents/{id}/events", "Follow a transcript, optionally from after a seq")
    .input(ById.extend({ after: z.int().optional() }))
    .output(eventIterator(TranscriptEvent)),
  stop: route("POST", "/agents/{id}/stop", "Stop the running turn").input(ById).output(OneAgent),
  choices: route(
    "GET",
    "/agents/{id}/choices",
    "Read all of a chat's choices, those for servers that are away too",
  )
    .input(ById)
    .output(Choices),
  cutOff: route(
    "POST",
    "/agents/{id}/servers/{server}/cut-off",
    "Switch a server off, cancel the chat's calls to it and refuse more in this turn",
  )
    .input(ById.extend({ server: ServerId }))
    .output(OneAgent),
  toolList: route("GET", "/agents/{id}/tool-lists/{toolList}", "Name the tools that a receipt counts")
    .input(ById.extend({ toolList: StorableText }))
    .output(ToolList),
  approve: route("POST", "/agents/{id}/approvals/{approvalId}", "Answer a tool call that waits for approval")
    .input(ById.extend({ approvalId: z.string(), ...ApprovalAnswer.shape }))
    .output(Done),
  answer: route("POST", "/agents/{id}/elicitations/{itemId}", "Answer a server's or the agent's question")
    .input(ByItem.extend(ElicitationAnswer.shape))
    .output(Done),
  background: route(
    "POST",
    "/agents/{id}/items/{itemId}/background",
    "Let a running shell call go on as a job",
  )
    .input(ByItem)
    .output(Done),
  stopJob: route("POST", "/agents/{id}/items/{itemId}/stop", "Stop a job").input(ByItem).output(Done),
  export: route("GET", "/agents/{id}/export", "Write a chat out as Markdown")
    .input(ById)
    .output(z.object({ filename: z.string(), markdown: z.string() })),
  grant: route("GET", "/agents/{id}/grant", "Write the grant file that allows what a chat used, and no more")
    .input(ById)
    .output(ChatGrant),
  search: route("GET", "/search", "Find the titles, messages and calls that hold every word, newest first")
    .input(z.object({ query: StorableText.trim().min(1).max(500) }))
    .output(z.object({ matches: z.array(SearchMatch) })),
};
