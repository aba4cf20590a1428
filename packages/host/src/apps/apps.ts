import { type AppEvent, type AppRequest, worded } from "@patchbay/contract";
import type { Chat } from "../chats/chats.ts";
import { localEvents } from "../events.ts";
import { appOf, whyOff } from "./availability.ts";
import { RunningApp, type RunningAppOptions } from "./running-app.ts";

/** One account's MCP Apps. */
export function createApps(options: RunningAppOptions) {
  const running = new Map<string, { chat: Chat; app: RunningApp }>();
  const underway = new Set<Promise<void>>();
  const closed = new AbortController();
  const until = (signal: AbortSignal | undefined) =>
    AbortSignal.any([closed.signal, ...(signal ? [signal] : [])]);

  async function runningApp(chat: Chat, itemId: string): Promise<RunningApp> {
    const { result, ...described } = await appOf(chat.conversation, itemId);
    const key = `${chat.conversation.id} ${itemId}`;
    const known = running.get(key);
    // A chat that was deleted and restored has its old id.
    if (known?.chat === chat) return known.app;
    const app = new RunningApp(options, chat, itemId, described);
    running.set(key, { chat, app });
    return app;
  }

  return {
    state: async ({ conversation }: Chat, itemId: string) =>
      worded("off", await whyOff(options, conversation, await appOf(conversation, itemId))),

    /** `own` are the addresses at which Patchbay is reached. */
    page: async (chat: Chat, itemId: string, own: string[], signal: AbortSignal | undefined) =>
      (await runningApp(chat, itemId)).page(own, until(signal)),

    async request(chat: Chat, itemId: string, request: AppRequest, signal: AbortSignal | undefined) {
      const app = await runningApp(chat, itemId);
      const events = localEvents<AppEvent>();
      const told = events.follow([], signal);
      const answering = app.request(request, until(signal), events.publish).then(() => {
        underway.delete(answering);
        events.end();
      });
      underway.add(answering);
      return told;
    },

    /** The questions among which one of a chat's apps has this one. */
    asking: (chatId: string, approvalId: string) =>
      running
        .values()
        .find(({ chat, app }) => chat.conversation.id === chatId && app.approvals.has(approvalId))?.app
        .approvals,

    async close(): Promise<void> {
      closed.abort();
      await Promise.all(underway);
      await Promise.all(running.values().map(({ app }) => app.tally.store()));
    },
  };
}
