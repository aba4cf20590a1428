import type { Grant } from "@patchbay/mcp";

/** The running turn's grant, as far as the person can reach it. A cut-off can arrive before the grant does. */
export class LiveGrant {
  readonly #cutOff = new Set<string>();
  /** For a server that was renamed during the turn, by the id that the grant knows. */
  readonly #newNames = new Map<string, string>();
  #grant: Grant | undefined;

  get servers(): string[] {
    return this.#grant?.callable.map((id) => this.#nameOf(id)) ?? [];
  }

  adopt(grant: Grant): void {
    this.#grant = grant;
    for (const server of this.#cutOff) this.cutOff(server);
  }

  cutOff(server: string): void {
    this.#cutOff.add(server);
    for (const id of this.#known(server)) this.#grant?.cutOff(id);
  }

  rename(from: string, to: string): void {
    for (const id of this.#known(from)) this.#newNames.set(id, to);
  }

  #nameOf(id: string): string {
    return this.#newNames.get(id) ?? id;
  }

  #known(server: string): string[] {
    return this.#grant?.ids.filter((id) => this.#nameOf(id) === server) ?? [];
  }
}
