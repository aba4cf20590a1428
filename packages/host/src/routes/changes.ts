import { routes } from "./base.ts";

const { changes } = routes;

export const changeRoutes = {
  list: changes.list.handler(async ({ input, context: { host, account } }) => ({
    files: await host.checkpoints.list(await account.chats.open(input.id), input.messageId),
  })),

  preview: changes.preview.handler(async ({ input, context: { host, account } }) =>
    host.checkpoints.preview(await account.chats.open(input.id), input.messageId),
  ),

  undo: changes.undo.handler(async ({ input: { id, ...request }, context: { host, account } }) => {
    await host.checkpoints.undo(await account.chats.open(id), request);
    return {};
  }),
};
