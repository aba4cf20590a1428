import { allOn, builtinEngine } from "@patchbay/contract";
import { routes } from "./base.ts";

export const capabilitiesRoute = routes.capabilities.handler(
  async ({ input, context: { account, host } }) => {
    const { agentId, selection, ...where } = input;
    const chat =
      agentId === undefined ? undefined : await (await account.chats.open(agentId)).conversation.reload();
    const list = await (chat
      ? account.capabilities.list(chat, selection ?? chat.selection, chat.used)
      : account.capabilities.list(where, selection ?? (await account.presets.forStart({}, where)) ?? allOn));
    return { ...list, unconfined: host.engines.find((chat ?? where).engine ?? builtinEngine)?.unconfined };
  },
);
