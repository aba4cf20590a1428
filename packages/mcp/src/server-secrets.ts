import type { ServerDefinition } from "@patchbay/contract";
import { secretNames } from "@patchbay/setup";
import { serial } from "@patchbay/system";
import { z } from "zod";
import type { SecretStore } from "./options.ts";

/** Like the definition that names them, they are every account's. No account has this name. */
const everyAccount = "";
const keyOf = (id: string) => `server-secrets:${id}`;
/** The store masks what stands under the key "secret". */
const Stored = z.object({ all: z.array(z.object({ name: z.string(), secret: z.string() })) });

/** What `${secret:NAME}` stands for. Each server has its own, so no other definition can name them. */
export class ServerSecrets {
  readonly #store: SecretStore;
  readonly #inTurn = serial();

  constructor(store: SecretStore) {
    this.#store = store;
  }

  /** Opens the store only for a definition that names a secret. */
  async of(id: string, definition?: ServerDefinition): Promise<Map<string, string>> {
    return definition && secretNames(definition).length > 0 ? this.#read(id) : new Map();
  }

  replace(id: string, secrets: Map<string, string>): Promise<void> {
    return this.#inTurn(() => this.#write(id, secrets));
  }

  /** Entering one again is the way out when the stored ones can no longer be opened. */
  set(id: string, name: string, secret: string): Promise<void> {
    return this.#inTurn(async () => {
      const others = await this.#read(id).catch(() => new Map<string, string>());
      await this.#write(id, others.set(name, secret));
    });
  }

  /** `secrets` were read before the rename, so that a locked keychain stops it. */
  async move(from: string, to: string, secrets?: Map<string, string>): Promise<void> {
    if (secrets?.size) await this.replace(to, secrets);
    await this.forget(from);
  }

  /** A store that is damaged does not keep a server from being removed. */
  async forget(id: string): Promise<void> {
    const stored = await this.#store.get(everyAccount, keyOf(id)).catch(() => true);
    if (stored) await this.replace(id, new Map()).catch(() => {});
  }

  async #read(id: string): Promise<Map<string, string>> {
    const text = await this.#store.get(everyAccount, keyOf(id));
    const { all } = text ? Stored.parse(JSON.parse(text)) : { all: [] };
    return new Map(all.map(({ name, secret }) => [name, secret]));
  }

  #write(id: string, secrets: Map<string, string>): Promise<void> {
    if (secrets.size === 0) return this.#store.delete(everyAccount, keyOf(id));
    const all = [...secrets].map(([name, secret]) => ({ name, secret }));
    return this.#store.set(everyAccount, keyOf(id), JSON.stringify({ all }));
  }
}
