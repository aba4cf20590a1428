import { setImmediate as nextTick } from "node:timers/promises";
import { loadProtocol } from "@patchbay/mcp";
import { services } from "@patchbay/models";
import { type HomePaths, SettingsFile } from "@patchbay/setup";

/** Loads what the first turn would, while the database starts in its thread. Never rejects. */
export async function warmUp(paths: HomePaths, database: Promise<unknown>): Promise<void> {
  let waiting = true;
  const stop = () => {
    waiting = false;
  };
  database.then(stop, stop);

  async function loadProvider(): Promise<void> {
    const { model = "anthropic/", providers } = await new SettingsFile(paths.settings).read();
    const [id = ""] = model.split("/");
    const type = providers.get(id)?.type ?? id;
    const service = Object.entries(services).find(([name]) => name === type)?.[1];
    await service?.load({ baseURL: "http://localhost", apiKey: "unused", fetch }, "unused");
  }
  // Node loads all of `fetch` at the first mention of one of its classes.
  const loadFetch = async () => new Response().text();

  for (const load of [loadFetch, loadProvider, loadProtocol]) {
    await nextTick();
    if (waiting) await load().catch(() => {});
  }
}
