import type { CallView, ItemBody } from "@patchbay/contract";
import { headOf, tailOf } from "@patchbay/engine";
import type { JsonObject, Mask } from "@patchbay/system";
import { z } from "zod";
import type { Machine } from "../disk/machine.ts";

export interface Image {
  mediaType: string;
  base64: string;
}

/** One part of a saved conversation, as the transcript is to show it. `at` is the time that the file gives. */
export type Said = { at?: string } & (
  | { kind: "user"; text: string; images: Image[] }
  | ItemBody<"assistant" | "reasoning" | "tool" | "compaction" | "notice">
);

/** What the start of a file says of its conversation. */
export interface Glance {
  id: string;
  /** The name that it was given, or else its first message. */
  title: string;
}

/** How one tool saves its conversations. */
export interface Format {
  /** The files that may be of the folder's conversations, and what reads the start of one. */
  find(
    machine: Machine,
    workspace: string,
  ): Promise<{
    files: string[];
    /** Undefined for another folder's, a subagent's, one that Patchbay made, and one with no message. */
    glance(file: string): Promise<Glance | undefined>;
  }>;
  /** Results come back masked, since a cut must not split a secret. */
  read(lines: AsyncIterable<JsonObject>, mask: Mask): Promise<Said[]>;
}

/** A first message that is not within this many bytes is not looked for. */
export const glanceRange = { end: 32 * 2 ** 20 };

export const Time = z.iso.datetime().optional().catch(undefined);

const resultEnd = { lines: 200, bytes: 8000 };

/** A call stays `interrupted` unless the file has its result. */
export function callOf(name: string, input: unknown, view: CallView | undefined): ItemBody<"tool"> {
  return { kind: "tool", name, input, view, status: "interrupted" };
}

/** Both tools keep whole outputs, of which a long conversation can have hundreds of megabytes. */
export function resultOf(
  whole: string,
  isError: boolean,
  mask: Mask,
): Pick<ItemBody<"tool">, "status" | "output"> {
  const text = mask.text(whole);
  const short =
    text.length > 2 * resultEnd.bytes ? `${headOf(text, resultEnd)}\n[…]\n${tailOf(text, resultEnd)}` : text;
  return { status: isError ? "error" : "done", output: [{ type: "text", text: short }] };
}
