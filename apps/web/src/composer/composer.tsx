import { chipText } from "@patchbay/contract";
import { useRef, useState } from "react";
import type { Chat } from "../state/chat.ts";
import type { Stored } from "../state/stored.ts";
import { useSelected } from "../state/use-observable.ts";
import { Refusal } from "../ui/states.tsx";
import { Attachments, DropZone } from "./attachments.tsx";
import { pickServer } from "./commands.ts";
import { DraftEditor } from "./draft-editor.tsx";
import type { DraftEditing } from "./editor.ts";
import { DictationBar, Foot, ServerPicker } from "./later-parts.tsx";
import { ReviewComments, useHasComments } from "./review-comments.tsx";
import { ArgumentHints, Suggestions } from "./suggestions.tsx";
import { useAttachments } from "./use-attachments.ts";
import { useDictation } from "./use-dictation.ts";
import { useRecall } from "./use-recall.ts";
import { useSend } from "./use-send.ts";
import { useSuggestions } from "./use-suggestions.ts";

/** `chat` is absent until the host has answered. The editor takes keys all the same. */
export function Composer({ chat, draft }: { chat?: Chat; draft: Stored<string> }) {
  const editor = useRef<DraftEditing>(undefined);
  const [picking, setPicking] = useState(false);
  const hasText = useSelected(draft, (text) => /\S/.test(text));
  const hasComments = useHasComments(chat?.id);
  const menu = useSuggestions({ chat, draft, editor, openPicker: () => setPicking(true) });
  const recall = useRecall(chat, draft, editor);
  const files = useAttachments(chat);
  const dictation = useDictation(write);
  const { send, sending, error } = useSend(chat, draft, files.uploaded);
  const recording = dictation.phase.is === "recording";

  /** A transcription can arrive after the person has gone to another chat. */
  function write(words: string) {
    if (!editor.current) return draft.set(`${draft.get()} ${words}`.trimStart());
    editor.current.insert(words);
    editor.current.focus();
  }

  function submit(steer = false) {
    if (recording) return dictation.finish();
    if (draft.get().trim() !== pickServer.text) return void send(steer);
    draft.set("");
    setPicking(true);
  }

  function onKey(event: KeyboardEvent): boolean {
    if (menu.onKey(event) || recall(event)) return true;
    if (event.key !== "Enter" || event.shiftKey) return false;
    submit(event.ctrlKey || event.metaKey);
    return true;
  }

  return (
    <div className="column pb-4.5">
      <Refusal error={error} className="mb-2 px-1" />
      <div className="group/composer relative rounded-2xl border bg-raised shadow-xs has-[.tiptap:focus]:border-edge">
        <Suggestions menu={menu} />
        {picking && chat && (
          <ServerPicker
            chat={chat}
            onPick={(chip) => write(chipText(chip))}
            onClose={() => setPicking(false)}
            refocus={() => editor.current?.focus()}
          />
        )}
        <DropZone onFiles={files.add} />
        <DictationBar dictation={dictation} />
        <ArgumentHints command={menu.chosen} />
        {chat && <Attachments chat={chat} uploading={files.uploading} />}
        {chat?.id && <ReviewComments id={chat.id} />}
        <DraftEditor
          chat={chat}
          draft={draft}
          editor={editor}
          activeOption={menu.activeOption}
          onKey={onKey}
          onFiles={files.add}
          onTrigger={menu.onTrigger}
        />
        <Foot
          chat={chat}
          dictation={dictation}
          hasText={hasText || hasComments}
          sending={sending}
          onFiles={files.add}
          onSend={submit}
        />
      </div>
    </div>
  );
}
