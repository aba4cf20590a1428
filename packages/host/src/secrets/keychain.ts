import type { Environment } from "@patchbay/system";

/** One entry in the OS keychain. Both methods reject when there is no keychain, or it stays locked. */
export interface Keychain {
  get(): Promise<string | undefined>;
  set(value: string): Promise<void>;
}

/** The entry for one home folder. The app and the CLI share it, which Electron's safeStorage could not offer. */
export function systemKeychain(home: string, env: Environment): Keychain {
  async function entry() {
    if (env.PATCHBAY_KEYCHAIN === "off") throw new Error("PATCHBAY_KEYCHAIN is off");
    const { AsyncEntry } = await import("@napi-rs/keyring");
    // Left to choose, it falls back to the kernel's keyring, which forgets at logout.
    return new AsyncEntry("Patchbay", home, { linux: { store: "secret-service" } });
  }
  return {
    get: async () => (await (await entry()).getPassword()) ?? undefined,
    set: async (value) => (await entry()).setPassword(value),
  };
}
