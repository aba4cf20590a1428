import type { Services } from "../options.ts";
import { SignIn } from "./sign-in.ts";

/** Hands out one `SignIn` for each account and server, so that all of its connections share one refresh. */
export class SignIns {
  readonly #services: Services;
  readonly #all = new Map<string, SignIn>();

  constructor(services: Services) {
    this.#services = services;
  }

  of(account: string, server: string): SignIn {
    const key = JSON.stringify([account, server]);
    const signIn = this.#all.get(key) ?? new SignIn(this.#services, account, server);
    this.#all.set(key, signIn);
    return signIn;
  }

  /** The same object moves, so that a running turn which knows the old name stays signed in. */
  async rename(account: string, from: string, to: string): Promise<void> {
    const signIn = this.of(account, from);
    await signIn.moveTo(to);
    this.#all.delete(JSON.stringify([account, from]));
    this.#all.set(JSON.stringify([account, to]), signIn);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all.values()].map((signIn) => signIn.close()));
  }
}
