import { PatchbayError, phrase } from "@patchbay/contract";

export const noLongerAsked = () =>
  new PatchbayError("NOT_FOUND", phrase("That question is no longer waiting for an answer."));

interface Handling<Answer> {
  /** Throws to refuse an answer and leave the question open. */
  check?(answer: Answer): void;
  /** Stores what lasts of an answer, before that is acknowledged. If it fails, the question stays open. */
  keep?(answer: Answer): Promise<void>;
}

/** Questions that are out with the person, by id. */
export class Waiting<Answer> {
  readonly #pending = new Map<string, Handling<Answer> & { resolve(answer: Answer): void }>();
  readonly #keeping = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#pending.size;
  }

  has(id: string): boolean {
    return this.#pending.has(id);
  }

  /** Runs `show` once an answer could be taken, then waits for one; undefined if `signal` aborts first. */
  async ask(
    id: string,
    options: Handling<Answer> & { show(): Promise<unknown>; signal: AbortSignal },
  ): Promise<Answer | undefined> {
    if (options.signal.aborted) return undefined;
    const { promise, resolve } = Promise.withResolvers<Answer | undefined>();
    const giveUp = () => resolve(undefined);
    options.signal.addEventListener("abort", giveUp);
    this.#pending.set(id, { check: options.check, keep: options.keep, resolve });
    try {
      await options.show();
      this.#onChange();
      return await promise;
    } finally {
      options.signal.removeEventListener("abort", giveUp);
      this.#pending.delete(id);
      this.#onChange();
    }
  }

  async answer(id: string, answer: Answer): Promise<void> {
    const question = this.#pending.get(id);
    if (!question || this.#keeping.has(id)) throw noLongerAsked();
    question.check?.(answer);
    this.#keeping.add(id);
    try {
      await question.keep?.(answer);
    } finally {
      this.#keeping.delete(id);
    }
    this.#pending.delete(id);
    question.resolve(answer);
  }
}
