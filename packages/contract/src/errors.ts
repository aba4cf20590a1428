/** Each is also the oRPC error code that clients receive, with the HTTP status that oRPC gives it. */
export type ErrorCode = "BAD_REQUEST" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "SERVICE_UNAVAILABLE";

/** A failure whose message is written for a person and is safe to show: what happened, and what to do. */
export class PatchbayError extends Error {
  override readonly name = "PatchbayError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
