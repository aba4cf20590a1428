/** A failed query. It keeps no cause, because drizzle's errors hold the statement and every parameter. */
export class SqlError extends Error {
  override readonly name = "SqlError";
  /** The SQLSTATE, where Postgres gave one. */
  readonly code: string | undefined;

  constructor(failure: unknown) {
    const cause = failure instanceof Error ? (failure.cause ?? failure) : undefined;
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : undefined;
    super(code ? `The database failed (${code})` : "The database failed");
    this.code = code;
  }
}

/** Every query goes through this. */
export async function run<T>(query: PromiseLike<T>): Promise<T> {
  try {
    return await query;
  } catch (failure) {
    throw new SqlError(failure);
  }
}
