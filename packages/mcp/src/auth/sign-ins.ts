import type { Services } from "../options.ts";
import { SignIn } from "./sign-in.ts";
import { SignInNames, slot } from "./sign-in-names.ts";

/** Hands out one `SignIn` for each credential, so that all of its connections share one refresh. */
export class SignIns {
  readonly names: SignInNames;
  readonly #services: Services;
  readonly #all = new Map<string, SignIn>();

  constructor(services: Services) {
    this.#services = services;
    this.names = new SignInNames(services);
  }

  /** Without `named`, the id of one of `names`, it is the server's default sign-in. */
  of(account: string, server: string, named?: string): SignIn {
    const key = keyOf(server, named);
    const signIn = this.#all.get(slot(account, key)) ?? new SignIn(this.#services, account, key);
    this.#all.set(slot(account, key), signIn);
    return signIn;
  }

  /** The same object moves, so that a running turn which knows the old name stays signed in. */
  async rename(account: string, from: string, to: string): Promise<void> {
    const signIn = this.of(account, from);
    await signIn.moveTo(keyOf(to));
    this.#all.delete(slot(account, keyOf(from)));
    this.#all.set(slot(account, keyOf(to)), signIn);
    await this.names.move(account, from, to);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all.values()].map((signIn) => signIn.close()));
  }
}

const keyOf = (server: string, named?: string) => (named ? `mcp-sign-in:${named}` : `mcp:${server}`);
