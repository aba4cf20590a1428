import { type Receipt, splitCapability, type ToolList } from "@patchbay/contract";
import type { Grant } from "@patchbay/mcp";

/** A turn's grant, as the person can reach it. A cut-off can arrive before the grant is decided. */
export class TurnGrant {
  readonly #cutOff = new Set<string>();
  /** For a server that was renamed during the turn, by the id that the grant knows. */
  readonly #newNames = new Map<string, string>();
  readonly #used = new Set<string>();
  /** The rules that the skills loaded so far allow for the rest of the turn. */
  readonly preApproved: { skill: string; file: string; rule: string }[] = [];
  /** Its engine may have more than the grant. */
  unconfined: boolean | undefined;
  #grant: Grant | undefined;
  #sources: Record<string, string> = {};

  /** For all that was granted, of any kind: whose set-up it comes from, by capability id. */
  get sources(): Record<string, string> {
    return this.#sources;
  }

  /** Those that can still be called. */
  get servers(): string[] {
    return this.#grant?.callable.map((id) => this.#nameOf(id)) ?? [];
  }

  /** The same, by the names that the model knows. */
  get callable(): string[] {
    return this.#grant?.callable ?? [];
  }

  /** The one account of what the turn has had so far. */
  offered(): Pick<Receipt, "servers" | "capabilities" | "used" | "unconfined"> & {
    granted: string[];
    toolList?: ToolList;
  } {
    const { servers = [], toolList } = this.#grant?.offered() ?? {};
    // Servers give their own account, since their tools can come in mid-turn or never.
    const others = Object.keys(this.#sources).filter((id) => splitCapability(id).kind !== "server");
    return {
      granted: this.#grant?.ids ?? [],
      servers,
      capabilities: others.length > 0 ? others : undefined,
      used: this.#used.size > 0 ? [...this.#used] : undefined,
      unconfined: this.unconfined,
      toolList: servers.length > 0 ? toolList : undefined,
    };
  }

  adopt(grant: Grant, sources: Record<string, string> = {}): void {
    this.#grant = grant;
    this.#sources = sources;
    for (const server of this.#cutOff) this.cutOff(server);
  }

  /** Notes that a skill was loaded, or a subagent or a hook run. */
  use(id: string): void {
    this.#used.add(id);
  }

  cutOff(server: string): void {
    this.#cutOff.add(server);
    for (const id of this.#known(server)) this.#grant?.cutOff(id);
  }

  rename(from: string, to: string): void {
    for (const id of this.#known(from)) this.#newNames.set(id, to);
  }

  release(): void {
    this.#grant?.release();
  }

  #nameOf(id: string): string {
    return this.#newNames.get(id) ?? id;
  }

  #known(server: string): string[] {
    return this.#grant?.ids.filter((id) => this.#nameOf(id) === server) ?? [];
  }
}
