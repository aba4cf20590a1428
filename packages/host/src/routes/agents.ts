import { pageSize } from "../chats/transcript.ts";
import { routes } from "./base.ts";

const { agents } = routes;

export const agentRoutes = {
  start: agents.start.handler(async ({ input, context }) => ({
    agent: await context.account.chats.start(input),
  })),

  list: agents.list.handler(({ input, context }) =>
    context.account.chats.list(input.limit ?? pageSize, input.cursor),
  ),

  get: agents.get.handler(async ({ input, context }) => ({
    agent: await context.account.chats.get(input.id),
  })),

  update: agents.update.handler(async ({ input: { id, ...change }, context }) => ({
    agent: await context.account.chats.update(id, change),
  })),

  delete: agents.delete.handler(async ({ input, context }) => {
    await context.account.chats.delete(input.id);
    return {};
  }),

  send: agents.send.handler(async ({ input, context: { account } }) => {
    const chat = await account.chats.open(input.id);
    const messageId = await chat.send(input.message);
    return { agent: await account.chats.present(chat.row), messageId };
  }),

  items: agents.items.handler(async ({ input, context: { account } }) => {
    const chat = await account.chats.open(input.id);
    return account.store.items(chat.id).page(input.limit ?? pageSize, input.before);
  }),

  watch: agents.watch.handler(async ({ input, context, signal }) => {
    const chat = await context.account.chats.open(input.id);
    return chat.transcript.watch(input.after, signal);
  }),

  stop: agents.stop.handler(async ({ input, context: { account } }) => {
    const chat = await account.chats.open(input.id);
    await chat.stop();
    return { agent: await account.chats.present(chat.row) };
  }),

  approve: agents.approve.handler(async ({ input, context }) => {
    (await context.account.chats.open(input.id)).approvals.answer(input.approvalId, input.decision);
    return {};
  }),

  answer: agents.answer.handler(async ({ input: { id, itemId, ...answer }, context }) => {
    (await context.account.chats.open(id)).elicitations.answer(itemId, answer);
    return {};
  }),
};
