import { failureFields, serial } from "@patchbay/system";
import { z } from "zod";
import type { Services } from "../options.ts";
import { ServerRecord } from "../protocol/listing.ts";

/** As text, because a JSON column may reorder a schema's keys, which breaks prompt caching, or refuse a NUL. */
const Stored = z.object({ version: z.literal([1, 2]), json: z.string() });

/** Version 1 did not note which tools are only for an app, so a server that it had listed is met afresh. */
function recordIn({ version, json }: z.infer<typeof Stored>): ServerRecord | undefined {
  const record = ServerRecord.parse(JSON.parse(json));
  if (version === 2 || !record.listing) return record;
  return record.failure && { ...record, listing: undefined };
}

/** One server's record, written through to the store. A store that fails costs only the cache. */
export class Memory {
  record: ServerRecord | undefined;
  readonly loaded: Promise<void>;
  readonly #services: Services;
  readonly #account: string;
  readonly #key: string;
  readonly #inTurn = serial();
  #stored: string | undefined;

  constructor(services: Services, account: string, key: string) {
    this.#services = services;
    this.#account = account;
    this.#key = key;
    this.loaded = this.#withStore(async () => {
      const stored = Stored.safeParse(await services.listings.get(account, key)).data;
      this.record ??= stored && recordIn(stored);
      this.#stored = stored?.version === 2 ? stored.json : undefined;
    });
  }

  save(record: ServerRecord): void {
    this.record = record;
    void this.#withStore(async () => {
      const json = JSON.stringify(this.record);
      if (json === this.#stored) return;
      await this.#services.listings.set(this.#account, this.#key, { version: 2, json });
      this.#stored = json;
    });
  }

  /** Resolves once all earlier saves have been written. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  #withStore(task: () => Promise<void>): Promise<void> {
    return this.#inTurn(task).catch((error: unknown) =>
      this.#services.log.warn(failureFields(error), "The cache of MCP listings failed"),
    );
  }
}
