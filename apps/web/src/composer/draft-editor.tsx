import { observable } from "@patchbay/client";
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useCapabilities } from "../capabilities/queries.ts";
import type { Chat } from "../state/chat.ts";
import { useServices } from "../state/services.ts";
import type { Stored } from "../state/stored.ts";
import { useObservable, useSelected } from "../state/use-observable.ts";
import { useReadOnFocus } from "../state/use-read-on-focus.ts";
import { DraftChip } from "./chip.tsx";
import type { ChipSlot } from "./chip-node.ts";
import { skillCalled } from "./commands.ts";
import { createEditor, type DraftEditing, type EditorHooks } from "./editor.ts";
import { skillTitle, whyNotLoaded } from "./skill-chip.ts";

interface Props extends Omit<EditorHooks, "chips"> {
  chat?: Chat;
  draft: Stored<string>;
  editor: RefObject<DraftEditing | undefined>;
  /** The id of the option that a menu above the editor has highlighted. */
  activeOption?: string;
}

export function DraftEditor({ chat, draft, editor, activeOption, ...hooks }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [chips] = useState(() => observable<ChipSlot[]>([]));
  const focusRequests = useObservable(useServices().navigation.focusRequests);
  const onKey = useEffectEvent(hooks.onKey);
  const onFiles = useEffectEvent(hooks.onFiles);
  const onTrigger = useEffectEvent(hooks.onTrigger);

  useLayoutEffect(() => {
    editor.current = createEditor(holder.current as HTMLElement, draft, { chips, onKey, onFiles, onTrigger });
    return () => {
      editor.current?.destroy();
      editor.current = undefined;
    };
  }, [draft, editor, chips]);

  const all = useCapabilities().data?.capabilities;
  useReadOnFocus("capabilities");
  const skill = useSelected(draft, (text) => skillCalled(text, all));
  const title = skill && skillTitle(skill);
  const muted = skill && chat && whyNotLoaded(skill, chat.selection);
  const hint = skill?.argumentHint;
  // biome-ignore lint/correctness/useExhaustiveDependencies: another draft has another editor
  useLayoutEffect(
    () => editor.current?.showSkill(title === undefined ? undefined : { title, hint, muted }),
    [editor, draft, title, hint, muted],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: each request moves the focus here
  useEffect(() => editor.current?.focus(), [focusRequests]);

  useEffect(() => {
    const box = editor.current?.box;
    if (activeOption) box?.setAttribute("aria-activedescendant", activeOption);
    return () => box?.removeAttribute("aria-activedescendant");
  }, [editor, activeOption]);

  return (
    <>
      <div ref={holder} />
      {useObservable(chips).map(({ key, element, name }) =>
        createPortal(<DraftChip name={name} chat={chat} />, element, key),
      )}
    </>
  );
}
