import { t } from "@lingui/core/macro";
import { ArrowUp, Square } from "lucide-react";
import { ModelMenu } from "../models/model-menu.tsx";
import { ServersPopover } from "../servers/servers-popover.tsx";
import type { Chat } from "../state/chat.ts";
import { useServices } from "../state/services.ts";
import { IconButton } from "../ui/button.tsx";
import { Spinner } from "../ui/states.tsx";
import { AttachButton } from "./attachments.tsx";
import { ContextRing } from "./context-ring.tsx";
import { DictateButton } from "./dictation.tsx";
import { PermissionMenu } from "./permission-menu.tsx";
import type { Dictation } from "./use-dictation.ts";

const steerKeys = /Mac/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl Enter";

interface Props {
  chat?: Chat;
  dictation: Dictation;
  hasText: boolean;
  sending: boolean;
  onFiles(files: File[]): void;
  onSend(): void;
}

export function Foot({ chat, dictation, hasText, sending, onFiles, onSend }: Props) {
  const { navigation } = useServices();
  const working = chat !== undefined && chat.status !== "idle";
  const queueLabel = chat?.canSteer
    ? t`Queue for after this turn. ${steerKeys} steers it at its next step.`
    : t`Queue for after this turn`;

  /** Send and Stop each replace themselves, so the focus goes back to the editor. */
  const pressing = (action?: () => unknown) => () => {
    navigation.focusComposer();
    action?.();
  };

  return (
    <fieldset
      aria-label={t`Message options`}
      className="@container flex min-h-11 min-w-0 items-center justify-end gap-1 px-2 max-[30rem]:flex-wrap max-[30rem]:py-1"
    >
      {chat && (
        <>
          <AttachButton onFiles={onFiles} />
          <PermissionMenu value={chat.permission} onChange={(permission) => chat.change({ permission })} />
        </>
      )}
      <div className="flex-1">
        {/* Where the buttons leave it no room, it goes under the composer. */}
        <p className="inset-x-0 top-full px-1 text-center text-muted text-xs leading-4 @max-2xl:absolute @max-2xl:mt-0.5">
          {working && hasText && (chat.canSteer ? t`Enter queues · ${steerKeys} steers` : t`Enter queues`)}
        </p>
      </div>
      {chat && (
        <>
          <ModelMenu
            value={chat.model}
            engine={chat.engine}
            started={chat.id !== undefined}
            onChange={chat.change}
            effort={{ value: chat.effort, onChange: (effort) => chat.change({ effort }) }}
          />
          <ServersPopover chat={chat} />
          <ContextRing chat={chat} />
          <DictateButton dictation={dictation} />
        </>
      )}
      {(hasText || !working) && (
        <IconButton
          label={working ? queueLabel : t`Send`}
          aria-label={t`Send`}
          look="round"
          className="ml-1"
          disabled={!hasText}
          busy={sending}
          onClick={pressing(onSend)}
        >
          {sending ? <Spinner /> : <ArrowUp className="stroke-[2.25]" />}
        </IconButton>
      )}
      {working && (
        <IconButton
          label={t`Stop`}
          look={hasText ? "roundQuiet" : "round"}
          className="ml-1"
          onClick={pressing(chat.stop)}
        >
          <Square className="size-2.75 fill-current" />
        </IconButton>
      )}
    </fieldset>
  );
}
