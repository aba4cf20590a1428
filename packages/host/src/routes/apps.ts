import { routes } from "./base.ts";

const { apps } = routes;

export const appRoutes = {
  state: apps.state.handler(async ({ input: { id, itemId }, context: { account } }) =>
    account.apps.state(await account.chats.open(id), itemId),
  ),

  open: apps.open.handler(
    async ({ input: { id, itemId, openedAt }, context: { account, addresses }, signal }) =>
      account.apps.page(await account.chats.open(id), itemId, [addresses(), openedAt ?? []].flat(), signal),
  ),

  call: apps.call.handler(async ({ input: { id, itemId, request }, context: { account }, signal }) =>
    account.apps.request(await account.chats.open(id), itemId, request, signal),
  ),
};
