import { existingFolder } from "../folders.ts";
import { routes } from "./base.ts";

const { changes } = routes;

export const changeRoutes = {
  list: changes.list.handler(async ({ input, context: { host, account } }) => ({
    files: await host.checkpoints.list((await account.chats.open(input.id)).conversation, input.messageId),
  })),

  preview: changes.preview.handler(async ({ input, context: { host, account } }) =>
    host.checkpoints.preview(
      (await account.chats.open(input.id)).conversation,
      input.messageId,
      input.direction,
    ),
  ),

  undo: changes.undo.handler(async ({ input: { id, ...request }, context: { host, account } }) => {
    const { conversation, scheduler } = await account.chats.open(id);
    await existingFolder(conversation.row.workspace);
    return scheduler.whileIdle(() =>
      host.commands.byPerson(() => host.checkpoints.undo(conversation, request, account.removed)),
    );
  }),

  review: changes.review.handler(async ({ input, context: { host, account } }) =>
    host.reviews.list((await account.chats.open(input.id)).conversation, input),
  ),

  contents: changes.contents.handler(async ({ input, context: { host, account } }) =>
    host.reviews.contents((await account.chats.open(input.id)).conversation, input),
  ),

  startOpinion: changes.startOpinion.handler(async ({ input, context: { host, account } }) => {
    const chat = await account.chats.open(input.id);
    return {
      itemId: await account.opinions.start(chat, input, () => host.reviews.list(chat.conversation, input)),
    };
  }),

  stopOpinion: changes.stopOpinion.handler(async ({ input, context: { account } }) =>
    account.opinions.stop((await account.chats.open(input.id)).conversation.id).then(() => ({})),
  ),

  stage: changes.stage.handler(async ({ input, context: { host, account } }) =>
    host.reviews.stage((await account.chats.open(input.id)).conversation, input).then(() => ({})),
  ),

  unstage: changes.unstage.handler(async ({ input, context: { host, account } }) =>
    host.reviews.unstage((await account.chats.open(input.id)).conversation, input).then(() => ({})),
  ),

  revert: changes.revert.handler(async ({ input, context: { host, account } }) => {
    const { conversation, scheduler } = await account.chats.open(input.id);
    return scheduler.whileIdle(() =>
      host.commands.byPerson(() => host.reviews.revert(conversation, input, account.removed)),
    );
  }),
};
