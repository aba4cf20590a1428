import { observable } from "@patchbay/client";
import { LineComment as Comment, type ItemOf, placeName } from "@patchbay/contract";
import { z } from "zod";
import { type Stored, stored } from "./stored.ts";

const LineComment = Comment.extend({
  /** The reviewer who found it. Absent for the person's own. */
  by: z.string().optional(),
  /** A finding that the person has neither kept nor dropped. */
  proposed: z.boolean().optional(),
});
export type LineComment = z.infer<typeof LineComment>;

/** A comment is stored from the moment that it is opened. */
export const isWritten = ({ text }: LineComment) => /\S/.test(text);

export const goesWithMessage = (comment: LineComment) => isWritten(comment) && !comment.proposed;

/** The message as the model gets it. */
export function withComments(message: string, comments: LineComment[]): string {
  if (comments.length === 0) return message;
  const each = comments.map((comment) => {
    const { removed, code, text, by } = comment;
    const quoted = code.join("\n");
    const fence = "`".repeat(Math.max(2, ...(quoted.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    const heading = [placeName(comment), removed && "(removed lines)", by && `(found by ${by})`]
      .filter(Boolean)
      .join(" ");
    return [heading, quoted && `${fence}diff\n${quoted}\n${fence}`, text.trim()].filter(Boolean).join("\n");
  });
  return [message.trimEnd(), "Review comments:", ...each].filter(Boolean).join("\n\n");
}

/** What a person has said and ticked in the Changes panel, and how they like it laid out. */
export function createReviews(storage: Storage) {
  function perChat<T>(name: string, schema: z.ZodType<T>) {
    const none: T[] = [];
    const held = new Map<string, Stored<T[]>>();
    const of = (id: string) => {
      const list = held.get(id) ?? stored(storage, `${name}.${id}`, z.array(schema), none);
      held.set(id, list);
      return list;
    };
    return { of, forget: (id: string) => of(id).set(none) };
  }
  const comments = perChat("comments", LineComment);
  const viewed = perChat("viewed", z.string());
  const received = perChat("opinions", z.string());
  const dismissed = perChat("opinions-closed", z.string());

  return {
    /** Those that go with the chat's next message, and the findings that wait to be kept or dropped. */
    comments: comments.of,
    removeComments(id: string, gone: LineComment[]) {
      const all = comments.of(id);
      all.set(all.get().filter((comment) => !gone.includes(comment)));
    },
    /** Proposes a review's findings, once. */
    receive(id: string, { id: review, findings, reviewer: by }: ItemOf<"review">) {
      const [all, had] = [comments.of(id), received.of(id)];
      if (findings.length === 0 || had.get().includes(review)) return;
      all.set([...all.get(), ...findings.map((finding) => ({ ...finding, by, proposed: true }))]);
      had.set([...had.get(), review]);
    },
    keep(id: string, kept: LineComment[]) {
      const all = comments.of(id);
      all.set(
        all.get().map((comment) => (kept.includes(comment) ? { ...comment, proposed: undefined } : comment)),
      );
    },
    /** The reviews whose result the person has closed. */
    dismissed: dismissed.of,
    /** The finding that the person last asked to be taken to. */
    sought: observable<{ id: string } | null>(null),
    viewed: viewed.of,
    split: stored(storage, "review-split", z.boolean(), false),
    tree: stored(storage, "review-tree", z.boolean(), false),
    forget(id: string) {
      for (const list of [comments, viewed, received, dismissed]) list.forget(id);
    },
  };
}
