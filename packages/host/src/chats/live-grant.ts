import type { Grant } from "@patchbay/mcp";

/** The running turn's grant, as far as the person can reach it. A cut-off can arrive before the grant does. */
export class LiveGrant {
  readonly #cutOff = new Set<string>();
  #grant: Grant | undefined;

  get servers(): string[] {
    return this.#grant?.callable ?? [];
  }

  adopt(grant: Grant): void {
    this.#grant = grant;
    for (const server of this.#cutOff) grant.cutOff(server);
  }

  cutOff(server: string): void {
    this.#cutOff.add(server);
    this.#grant?.cutOff(server);
  }
}
