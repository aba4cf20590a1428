import { Editor, type JSONContent } from "@tiptap/core";
import { Document } from "@tiptap/extension-document";
import { Paragraph } from "@tiptap/extension-paragraph";
import { Text } from "@tiptap/extension-text";
import { Placeholder, UndoRedo } from "@tiptap/extensions";
import { Slice } from "@tiptap/pm/model";
import type { Stored } from "../app/stored.ts";

/** One paragraph a line. Content is never given to Tiptap as a string, which it would read as HTML. */
function documentOf(text: string): JSONContent {
  const lines = text.split(/\r\n?|\n/);
  return {
    type: "doc",
    content: lines.map((line) => ({
      type: "paragraph",
      content: line ? [{ type: "text", text: line }] : [],
    })),
  };
}

const textOf = ({ content }: Pick<Slice, "content">) => content.textBetween(0, content.size, "\n");

/** The draft is the truth and the editor a view of it. `onKey` returns true for a key that it has used. */
export function createEditor(
  element: HTMLElement,
  draft: Stored<string>,
  onKey: (event: KeyboardEvent) => boolean,
): Editor {
  const sliceOf = (text: string) => new Slice(editor.schema.nodeFromJSON(documentOf(text)).content, 1, 1);
  let shown = draft.get();

  const editor: Editor = new Editor({
    element,
    injectCSS: false,
    content: documentOf(shown),
    extensions: [
      Document,
      Paragraph,
      Text,
      UndoRedo,
      Placeholder.configure({ placeholder: "Ask for a change, or type / for commands" }),
    ],
    enableCoreExtensions: { clipboardTextSerializer: false },
    editorProps: {
      attributes: {
        role: "textbox",
        "aria-label": "Message",
        "aria-multiline": "true",
        class:
          "max-h-[40vh] min-h-12 overflow-y-auto whitespace-break-spaces wrap-anywhere px-3.75 pt-3 pb-1 text-base outline-none",
      },
      clipboardTextSerializer: textOf,
      clipboardTextParser: sliceOf,
      handlePaste(view, event) {
        const text = event.clipboardData?.getData("text/plain");
        if (text) view.dispatch(view.state.tr.replaceSelection(sliceOf(text)).scrollIntoView());
        return true;
      },
      handleKeyDown: (_view, event) =>
        onKey(event) || (event.key === "Enter" && editor.commands.splitBlock()),
    },
    onUpdate() {
      shown = textOf(editor.state.doc);
      draft.set(shown);
    },
  });

  const moveToEnd = () => editor.commands.setTextSelection(editor.state.doc.content.size);
  moveToEnd();
  const stop = draft.subscribe(() => {
    if (draft.get() === shown) return;
    shown = draft.get();
    editor.commands.setContent(documentOf(shown), { emitUpdate: false });
    moveToEnd();
  });
  editor.on("destroy", stop);
  return editor;
}
