import { randomToken } from "../accounts/access.ts";

const lifetimeMs = 60 * 60 * 1000;

/** Codes that a browser trades for a token. Each works once, so a link in a log or a history is soon worthless. */
export class LinkCodes {
  readonly #issued = new Map<string, { token: string; expiry: number }>();

  issue(token: string): string {
    for (const [code, { expiry }] of this.#issued) if (expiry <= Date.now()) this.#issued.delete(code);
    const code = randomToken();
    this.#issued.set(code, { token, expiry: Date.now() + lifetimeMs });
    return code;
  }

  redeem(code: string): string | undefined {
    const issued = this.#issued.get(code);
    this.#issued.delete(code);
    return issued && Date.now() < issued.expiry ? issued.token : undefined;
  }
}
