import { routes } from "./base.ts";

const { saved } = routes;

export const savedRoutes = {
  list: saved.list.handler(async ({ input, context }) => ({
    conversations: await context.account.saved.list(input.workspace),
  })),

  pickUp: saved.pickUp.handler(async ({ input, context: { account } }) => ({
    agent: await account.chats.present((await account.saved.pickUp(input)).conversation.row),
  })),
};
