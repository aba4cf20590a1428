import { limits } from "@patchbay/contract";
import { ArrowUp, Square } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useServers } from "../app/queries.ts";
import { useServices } from "../app/services.ts";
import type { Stored } from "../app/stored.ts";
import { useSelected } from "../app/use-observable.ts";
import type { Chat } from "../chat/chat.ts";
import { ModelMenu } from "../models/model-menu.tsx";
import { ServersPopover } from "../servers/servers-popover.tsx";
import { IconButton } from "../ui/button.tsx";
import { Refusal, Spinner } from "../ui/states.tsx";
import { ArgumentHints, CommandMenu } from "./command-menu.tsx";
import { promptCommands } from "./commands.ts";
import { ContextRing } from "./context-ring.tsx";
import { DraftEditor } from "./draft-editor.tsx";
import { PermissionMenu } from "./permission-menu.tsx";
import { useCommandMenu } from "./use-command-menu.ts";

/** `chat` is absent until the host has answered. The editor takes keys all the same. */
export function Composer({ chat, draft }: { chat?: Chat; draft: Stored<string> }) {
  const { navigation } = useServices();
  const servers = useServers(chat?.workspace);
  const menu = useCommandMenu(draft, chat ? promptCommands(servers.data, chat.disabledServers) : []);
  const hasText = useSelected(draft, (text) => /\S/.test(text));
  const { send, sending, error } = useSend(chat, draft);
  const working = chat !== undefined && chat.status !== "idle";

  function onKey(event: KeyboardEvent): boolean {
    if (menu.onKey(event)) return true;
    if (event.key !== "Enter" || event.shiftKey) return false;
    void send();
    return true;
  }

  /** Send and Stop each replace themselves, so the focus goes back to the editor. */
  const pressing = (action?: () => unknown) => () => {
    navigation.focusComposer();
    action?.();
  };

  return (
    <div className="column pb-4.5">
      <Refusal error={error} className="mb-2 px-1" />
      <div className="group/composer relative rounded-2xl border bg-raised shadow-xs has-[.tiptap:focus]:border-edge">
        <CommandMenu menu={menu} read={servers} />
        <ArgumentHints command={menu.chosen} />
        <DraftEditor draft={draft} onKey={onKey} activeOption={menu.active && menu.optionId(menu.active)} />
        <fieldset aria-label="Message options" className="flex h-11 min-w-0 items-center gap-1 px-2">
          {chat && (
            <PermissionMenu value={chat.permission} onChange={(permission) => chat.change({ permission })} />
          )}
          <span className="flex-1" />
          {chat && (
            <>
              <ModelMenu value={chat.model} onChange={(model) => chat.change({ model })} />
              <ServersPopover chat={chat} />
              <ContextRing context={chat.context} />
            </>
          )}
          {(hasText || !working) && (
            <IconButton
              label="Send"
              look="round"
              className="ml-1"
              disabled={!hasText}
              busy={sending}
              onClick={pressing(send)}
            >
              {sending ? <Spinner /> : <ArrowUp className="stroke-[2.25]" />}
            </IconButton>
          )}
          {working && (
            <IconButton
              label="Stop"
              look={hasText ? "roundQuiet" : "round"}
              className="ml-1"
              onClick={pressing(chat.stop)}
            >
              <Square className="size-2.75 fill-current" />
            </IconButton>
          )}
        </fieldset>
      </div>
    </div>
  );
}

function useSend(chat: Chat | undefined, draft: Stored<string>) {
  const [state, setState] = useState<{ sending: boolean; error?: unknown }>({ sending: false });
  // State would lag behind two quick presses of Enter.
  const underWay = useRef(false);
  const { focusRequests } = useServices().navigation;
  // Coming back from Settings or with a folder is how people put a failure right.
  useEffect(() => focusRequests.subscribe(() => setState({ sending: underWay.current })), [focusRequests]);

  async function send() {
    if (underWay.current || !/\S/.test(draft.get())) return;
    underWay.current = true;
    setState({ sending: true });
    try {
      if (!chat) throw new Error("This chat has not been read yet. Send again in a moment.");
      if (draft.get().length > limits.message) {
        throw new Error(
          `A message can hold ${limits.message.toLocaleString("en")} characters. Save the text in a file and name the file instead.`,
        );
      }
      await chat.send();
      setState({ sending: false });
    } catch (error) {
      setState({ sending: false, error });
    } finally {
      underWay.current = false;
    }
  }

  return { ...state, send };
}
