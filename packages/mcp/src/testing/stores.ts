import type { RecordStore, SecretStore } from "../options.ts";

/** Stands in for the listing cache, the trust records or the secret store. While `broken` is set, it rejects as a database does. */
export function memoryStore() {
  const values = new Map<string, string>();
  const slot = (account: string, key: string) => {
    if (store.broken) throw Object.assign(new Error("select * from secret_table"), { name: "SqlError" });
    return `${account}/${key}`;
  };
  const secrets: SecretStore = {
    get: async (account, key) => values.get(slot(account, key)),
    set: async (account, key, value) => void values.set(slot(account, key), value),
    delete: async (account, key) => void values.delete(slot(account, key)),
  };
  const listings: RecordStore = {
    get: async (account, key) => JSON.parse((await secrets.get(account, key)) ?? "null") ?? undefined,
    set: (account, key, value) => secrets.set(account, key, JSON.stringify(value)),
  };
  const store = { values, secrets, listings, broken: false };
  return store;
}
