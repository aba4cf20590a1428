import type { Observable } from "@patchbay/client";
import { parseChips } from "@patchbay/contract";
import { Node } from "@tiptap/core";
import type { Node as Content, Fragment } from "@tiptap/pm/model";
import { Plugin, type Transaction } from "@tiptap/pm/state";

/** The place in the editor where React draws a chip. */
export interface ChipSlot {
  key: number;
  element: HTMLElement;
  name: string;
}

export type ChipSlots = Observable<ChipSlot[]> & { set(next: ChipSlot[]): void };

export const textOf = ({ content }: { content: Fragment }) =>
  content.textBetween(0, content.size, "\n", (chip) => chip.attrs.text);

/** The chips that the grammar finds in a line, by where each starts in its text. */
function chipsIn(line: string) {
  const chips = new Map<number, { text: string; name: string }>();
  let offset = 0;
  for (const piece of parseChips(line)) {
    if (piece.type === "chip") chips.set(offset, piece);
    offset += piece.text.length;
  }
  return chips;
}

/** Each text or chip of the draft, last first so that replacing one moves none still to come. */
function nodesOf(doc: Content) {
  const nodes: { node: Content; position: number; offset: number; chips: ReturnType<typeof chipsIn> }[] = [];
  doc.forEach((line, linePosition) => {
    const chips = chipsIn(textOf(line));
    let offset = 0;
    line.forEach((node, inLine) => {
      nodes.push({ node, position: linePosition + 1 + inLine, offset, chips });
      offset += (node.text ?? node.attrs.text).length;
    });
  });
  return nodes.reverse();
}

/**
 * Makes text again of a chip that an edit has spoilt, and a chip of all that the grammar reads as one, so that
 * the editor shows what the host will read. While `typing`, the word at the caret is unfinished and stays text.
 */
export function settleChips(transaction: Transaction, typing = false): Transaction {
  const { schema } = transaction.doc.type;
  for (const { node, position, offset, chips } of nodesOf(transaction.doc)) {
    if (!node.isText && chips.get(offset)?.text !== node.attrs.text)
      transaction.replaceWith(position, position + 1, schema.text(node.attrs.text));
  }

  const { head } = transaction.selection;
  for (const { node, position, offset, chips } of nodesOf(transaction.doc)) {
    const text = node.text ?? "";
    const caret = head - position;
    for (const [start, chip] of [...chips].reverse()) {
      const from = start - offset;
      const to = from + chip.text.length;
      if (from < 0 || to > text.length) continue;
      const unfinished = typing && caret > from && caret <= text.length && !/\s/.test(text.slice(to, caret));
      if (!unfinished) transaction.replaceWith(position + from, position + to, schema.node("chip", chip));
    }
  }
  return transaction;
}

export function chipNode(slots: ChipSlots) {
  let made = 0;
  return Node.create({
    name: "chip",
    group: "inline",
    inline: true,
    atom: true,
    selectable: false,
    addAttributes: () => ({ text: { rendered: false }, name: { rendered: false } }),
    renderHTML: ({ node }) => ["span", node.attrs.text],
    addNodeView:
      () =>
      ({ node }) => {
        const slot = { key: made++, element: document.createElement("span"), name: node.attrs.name };
        slots.set([...slots.get(), slot]);
        return { dom: slot.element, destroy: () => slots.set(slots.get().filter((each) => each !== slot)) };
      },
    addProseMirrorPlugins: () => [
      new Plugin({
        appendTransaction(transactions, _before, state) {
          const marked = (name: string) => transactions.some((each) => each.getMeta(name));
          // Changing text under an input method would end its composition.
          if (!transactions.some((each) => each.docChanged) || marked("composition")) return null;
          const settled = settleChips(state.tr, !marked("paste"));
          return settled.docChanged ? settled : null;
        },
      }),
    ],
  });
}
