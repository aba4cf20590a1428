import { setTimeout as sleep } from "node:timers/promises";
import { PhraseError, phrase } from "@patchbay/contract";
import { z } from "zod";
import { optional, prose, Website } from "./text.ts";

const Listed = z.object({
  name: z
    .string()
    .max(200)
    .regex(/^[\w.-]+\/[\w.-]+$/),
  title: prose(100).optional().catch(undefined),
  description: prose(300).catch(""),
  version: prose(255),
  websiteUrl: Website,
  repository: z.object({ url: Website }).optional().catch(undefined),
  /** Each is read when it is shown, so that a wrong one does not cost the others. */
  packages: z.array(z.unknown()).catch([]),
  remotes: z.array(z.unknown()).catch([]),
});

const Standing = z.object({ status: optional(z.string()), isLatest: optional(z.boolean()) });

const Row = z
  .object({
    server: Listed,
    _meta: optional(z.object({ "io.modelcontextprotocol.registry/official": optional(Standing) })),
  })
  .transform(({ server, _meta }) => ({ ...server, ..._meta?.["io.modelcontextprotocol.registry/official"] }));
export type Row = z.infer<typeof Row>;

const Page = z.object({
  servers: z.array(z.unknown()).nullable(),
  metadata: optional(z.object({ nextCursor: optional(z.string()) })),
});

const pageWait = 30_000;
const mostPages = 10_000;
const mostPageBytes = 32 * 2 ** 20;
const passingTrouble = [429, 502, 503, 504];
const attempts = 3;

/** Every server's latest version or, with `since`, every version that has changed. `time` is by the registry's clock. */
export async function* registryPages(address: string, since: string | undefined, signal: AbortSignal) {
  const url = new URL(address);
  url.pathname = `${url.pathname.replace(/(\/v0\.1(\/servers)?)?\/*$/, "")}/v0.1/servers`;
  // A version that is deleted stops being the latest, so asking for the latest alone would miss the news.
  const filter = since ? { updated_since: since, include_deleted: "true" } : { version: "latest" };
  for (const [name, value] of Object.entries({ limit: "100", ...filter })) url.searchParams.set(name, value);

  const seen = new Set<string>();
  while (true) {
    const response = await answerTo(url, signal);
    const page = Page.safeParse(await jsonOf(response)).data;
    if (!page) throw new PhraseError(phrase("its answer is not a list of servers"));
    const rows = (page.servers ?? []).flatMap((each) => Row.safeParse(each).data ?? []);
    const time = Date.parse(response.headers.get("date") ?? "") || Date.now();
    yield { rows, unreadable: (page.servers?.length ?? 0) - rows.length, time };

    const cursor = page.metadata?.nextCursor;
    if (!cursor) return;
    if (seen.has(cursor) || seen.size >= mostPages) throw new PhraseError(phrase("its pages never end"));
    seen.add(cursor);
    url.searchParams.set("cursor", cursor);
  }
}

/** A whole copy takes hundreds of requests, so one that meets passing trouble is made again. */
async function answerTo(url: URL, signal: AbortSignal): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, {
      headers: { accept: "application/json" },
      signal: AbortSignal.any([signal, AbortSignal.timeout(pageWait)]),
    });
    if (response.ok) return response;
    await response.body?.cancel();
    if (attempt === attempts || !passingTrouble.includes(response.status)) throw httpFailure(response);
    const seconds = Number(response.headers.get("retry-after") ?? 1);
    await sleep(Math.min(seconds >= 0 ? seconds * 1000 : 1000, pageWait), undefined, { signal });
  }
}

export const httpFailure = ({ status }: Response) =>
  new PhraseError(phrase("it answered with HTTP {status}", { status: String(status) }));

async function jsonOf({ body }: Response): Promise<unknown> {
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  for await (const piece of body ?? []) {
    bytes += piece.length;
    if (bytes > mostPageBytes) return undefined;
    pieces.push(piece);
  }
  return JSON.parse(new TextDecoder().decode(Buffer.concat(pieces)));
}
