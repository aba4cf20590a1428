import type { Finder, FinderOptions } from "@patchbay/mcp/finder";
import type { SettingsFile } from "@patchbay/setup";

/** The finder's code loads at its first use. */
export function openFinder({
  settings,
  ...options
}: Omit<FinderOptions, "address"> & { settings: SettingsFile }) {
  let finder: Promise<Finder> | undefined;
  async function address() {
    const { readable, registry } = await settings.read();
    return readable ? registry : undefined;
  }
  return {
    get(): Promise<Finder> {
      finder ??= import("@patchbay/mcp/finder").then(({ Finder }) => new Finder({ ...options, address }));
      return finder;
    },
    close: async () => (await finder)?.close(),
  };
}
