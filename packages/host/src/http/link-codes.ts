import { randomBytes } from "node:crypto";

export const randomToken = () => randomBytes(32).toString("base64url");

/** Codes that a browser trades for the token. Each works once, so a link in a log or a history is soon worthless. */
export class LinkCodes {
  readonly #expiries = new Map<string, number>();

  issue(): string {
    const code = randomToken();
    this.#expiries.set(code, Date.now() + 60 * 60 * 1000);
    return code;
  }

  redeem(code: string): boolean {
    const expiry = this.#expiries.get(code) ?? 0;
    this.#expiries.delete(code);
    return Date.now() < expiry;
  }
}
