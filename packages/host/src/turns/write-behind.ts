/** The writes that a turn has begun and goes on without. They are made in order, and none is made after one that failed. */
export class WriteBehind {
  #last: Promise<void> = Promise.resolve();

  /** Resolves once all are stored, and rejects for good once one has failed. */
  get stored(): Promise<void> {
    return this.#last;
  }

  add(write: () => Promise<void>): Promise<void> {
    this.#last = this.#last.then(write);
    // Whoever next waits for `stored` hears of it.
    this.#last.catch(() => {});
    return this.#last;
  }
}
