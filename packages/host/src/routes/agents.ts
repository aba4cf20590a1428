import { PatchbayError, phrase, verbatim } from "@patchbay/contract";
import { noLongerAsked } from "../approvals/waiting.ts";
import { serverLists } from "../capabilities/server-lists.ts";
import type { Chat } from "../chats/chats.ts";
import { exportChat } from "../chats/export.ts";
import { grantOf } from "../chats/grant-file.ts";
import { pageSize } from "../conversation/transcript.ts";
import { exportMask } from "../transfer/export-mask.ts";
import { type RouteContext, routes } from "./base.ts";
import { readChange, readStart } from "./selection-input.ts";

const { agents } = routes;
const searchLimit = 50;
const done = () => ({});
const open = ({ account }: RouteContext, id: string) => account.chats.open(id);
const conversationOf = async (context: RouteContext, id: string) => (await open(context, id)).conversation;
async function askingTurn(context: RouteContext, id: string) {
  const { turn } = (await open(context, id)).scheduler;
  if (!turn) throw noLongerAsked();
  return turn;
}
const present = async ({ account }: RouteContext, chat: Chat) => ({
  agent: await account.chats.present(chat.conversation.row),
});

export const agentRoutes = {
  start: agents.start.handler(async ({ input: { rememberPermission, ...input }, context }) => {
    const { fields, selecting } = readStart(input, context.account.capabilities);
    const chat = await context.account.lifecycle.start(fields, selecting);
    if (input.permission && rememberPermission)
      await context.account.rules.noteLevel(chat.conversation.row.workspace, input.permission);
    return present(context, chat);
  }),

  list: agents.list.handler(({ input: { order, limit = pageSize, cursor, usedAt }, context }) => {
    const { chats } = context.account;
    if (order !== "used") return chats.list(limit, cursor);
    if (cursor === undefined) return chats.lastUsed(limit, undefined);
    if (!usedAt)
      throw new PatchbayError(
        "BAD_REQUEST",
        verbatim("With order=used, cursor needs usedAt: the last page's nextUsedAt."),
      );
    return chats.lastUsed(limit, { ordinal: cursor, updatedAt: new Date(usedAt) });
  }),

  get: agents.get.handler(async ({ input, context }) => ({
    agent: await context.account.chats.get(input.id),
  })),

  update: agents.update.handler(async ({ input: { id, workspace, ...input }, context: { account } }) => {
    const { rememberPermission, ...change } = input;
    const { fields, selecting } = readChange(change, account.capabilities);
    if (workspace !== undefined) await account.lifecycle.move(await account.chats.open(id), workspace);
    const agent = await account.chats.update(id, fields, selecting);
    if (change.permission && rememberPermission)
      await account.rules.noteLevel(agent.workspace, change.permission);
    return { agent };
  }),

  delete: agents.delete.handler(async ({ input, context }) =>
    context.account.lifecycle.remove(await open(context, input.id), input).then(done),
  ),

  send: agents.send.handler(async ({ input, context }) => {
    const chat = await open(context, input.id);
    const messageId = await context.account.messages.send(chat, input, input.steer);
    return { ...(await present(context, chat)), messageId };
  }),

  reviseQueued: agents.reviseQueued.handler(async ({ input, context }) =>
    context.account.messages.revise(await open(context, input.id), input.messageId, input).then(done),
  ),

  resend: agents.resend.handler(async ({ input, context }) => {
    const chat = await open(context, input.id);
    await context.account.messages.resend(chat, input.messageId);
    return present(context, chat);
  }),

  withdraw: agents.withdraw.handler(async ({ input, context }) =>
    context.account.messages.withdraw(await open(context, input.id), input.messageId).then(done),
  ),

  rewind: agents.rewind.handler(async ({ input, context }) => {
    const chat = await open(context, input.id);
    const messageId = await context.account.messages.rewind(chat, input.messageId, input);
    return { ...(await present(context, chat)), messageId };
  }),

  fork: agents.fork.handler(async ({ input, context }) =>
    present(context, await context.account.lifecycle.fork(await open(context, input.id), input)),
  ),

  items: agents.items.handler(async ({ input, context }) => {
    const { transcript } = await conversationOf(context, input.id);
    return transcript.stored.page(input.limit ?? pageSize, input.before);
  }),

  watch: agents.watch.handler(async ({ input, context, signal }) =>
    (await conversationOf(context, input.id)).transcript.watch(input.after, signal),
  ),

  stop: agents.stop.handler(async ({ input, context }) => {
    const chat = await open(context, input.id);
    await chat.scheduler.stop();
    return present(context, chat);
  }),

  choices: agents.choices.handler(async ({ input, context: { account } }) => {
    const chat = await account.chats.get(input.id);
    return serverLists(chat.selection, await account.capabilities.offered(chat));
  }),

  cutOff: agents.cutOff.handler(async ({ input, context }) => ({
    agent: await context.account.chats.cutOff(input.id, input.server),
  })),

  toolList: agents.toolList.handler(async ({ input, context }) => {
    const { id } = await conversationOf(context, input.id);
    const list = await context.account.store.toolLists(id).get(input.toolList);
    if (!list) throw new PatchbayError("NOT_FOUND", phrase("There is no such list of tools."));
    return list;
  }),

  approve: agents.approve.handler(async ({ input: { id, approvalId, ...answer }, context }) => {
    const approvals =
      context.account.apps.asking(id, approvalId) ?? (await askingTurn(context, id)).approvals;
    await approvals.answer(approvalId, answer);
    return {};
  }),

  answer: agents.answer.handler(async ({ input: { id, itemId, ...answer }, context }) => {
    await (await askingTurn(context, id)).elicitations.answer(itemId, answer);
    return {};
  }),

  background: agents.background.handler(async ({ input, context }) => {
    context.host.commands.background(await conversationOf(context, input.id), input.itemId);
    return {};
  }),

  stopJob: agents.stopJob.handler(async ({ input, context }) =>
    context.host.commands.stopJob(await conversationOf(context, input.id), input.itemId).then(done),
  ),

  export: agents.export.handler(async ({ input, context }) => {
    const { row, transcript } = await conversationOf(context, input.id);
    return exportChat(row, await transcript.stored.from(0), await exportMask(context.host));
  }),

  grant: agents.grant.handler(async ({ input, context }) => {
    const { row, transcript } = await conversationOf(context, input.id);
    return grantOf(row.title, await transcript.stored.from(0), await exportMask(context.host));
  }),

  search: agents.search.handler(async ({ input, context, signal }) => ({
    matches: await context.account.store.search(input.query, searchLimit, signal),
  })),
};
