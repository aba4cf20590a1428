import type { Editor } from "@tiptap/core";
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { useServices } from "../app/services.ts";
import type { Stored } from "../app/stored.ts";
import { useObservable } from "../app/use-observable.ts";
import { createEditor } from "./editor.ts";

interface Props {
  draft: Stored<string>;
  /** The id of the option that a menu above the editor has highlighted. */
  activeOption?: string;
  onKey(event: KeyboardEvent): boolean;
}

export function DraftEditor({ draft, activeOption, onKey }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const focusRequests = useObservable(useServices().navigation.focusRequests);
  const handleKey = useEffectEvent(onKey);

  useLayoutEffect(() => {
    const created = createEditor(holder.current as HTMLElement, draft, (event) => handleKey(event));
    editor.current = created;
    return () => created.destroy();
  }, [draft]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each request moves the focus here
  useEffect(() => editor.current?.view.focus(), [focusRequests]);

  useEffect(() => {
    const box = editor.current?.view.dom;
    if (activeOption) box?.setAttribute("aria-activedescendant", activeOption);
    return () => box?.removeAttribute("aria-activedescendant");
  }, [activeOption]);

  return <div ref={holder} />;
}
