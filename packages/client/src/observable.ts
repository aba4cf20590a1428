/** A value that changes, in the shape that React's `useSyncExternalStore` reads. */
export interface Observable<T> {
  get(): T;
  /** Returns a function that stops listening. */
  subscribe(listener: () => void): () => void;
}

export function observable<T>(initial: T): Observable<T> & { set(next: T): void } {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
