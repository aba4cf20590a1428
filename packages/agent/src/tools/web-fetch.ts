import { verbatim } from "@patchbay/contract";
import {
  budget,
  type CallContext,
  defineTool,
  Refusal,
  type Tool,
  type ToolResult,
  type Turn,
  textResult,
} from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { z } from "zod";
import { download, downloadLimits } from "../web/download.ts";
import { refuseSecrets } from "../web/secrets.ts";
import { counts } from "./counts.ts";

interface Page {
  text: string;
  status: number;
  /** What the model should know of how it was had. */
  remarks: string[];
}

/** Long pages that a turn keeps, so that going on through one is no new request. */
const mostKept = 5;
const errorBytes = 2000;

export function webFetchTool(
  turn: Pick<Turn, "env" | "mask" | "ownPort">,
  processes: Processes,
  room: number,
): Tool {
  const kept = new Map<string, Page>();

  async function load(address: URL, { authorize, signal }: CallContext): Promise<Page> {
    const allowed = new Set<string>();
    async function admit(url: URL, from?: URL): Promise<void> {
      await checkAddress(url, turn);
      const host = hostOf(url);
      if (!allowed.has(host)) await authorize({ kind: "fetch", host, url: url.href, redirected: !!from });
      allowed.add(host);
    }
    const got = await download(address, admit, signal);
    const { status } = got;
    const { pageText } = await import("../web/page-text.ts");
    const text = await pageText(got, { processes, env: turn.env }, signal).catch((error: unknown) => {
      if (isFailure(status)) return "";
      throw error;
    });
    const remarks = [
      ...(got.url.href === address.href ? [] : [`[Redirected to ${got.url.href.slice(0, 300)}]`]),
      ...(got.cut ? [`[Only the first ${downloadLimits.bytes / 1e6} MB were fetched.]`] : []),
    ];
    // Masked whole, since a part may end inside a secret.
    return { text: turn.mask(text), status, remarks };
  }

  return defineTool({
    name: "web_fetch",
    view: { action: "fetch", subject: "url" },
    concurrent: true,
    description: "Get a web page as Markdown, or text or JSON as it is.",
    input: z.object({
      url: z.string().refine(({ length }) => length <= 8000, "Must be at most 8,000 characters"),
      offset: z.number().min(0).optional(),
    }),
    // Other agents have a second model answer a `prompt` from the page. Here the model reads the page itself.
    aliases: { uri: "url", start_index: "offset", prompt: () => ({}) },
    async run({ url, offset = 0 }, context) {
      refuseSecrets(url, turn.mask);
      const address = toAddress(url.trim());
      const page = (offset > 0 && kept.get(address.href)) || (await load(address, context));
      kept.delete(address.href);
      if (isFailure(page.status)) {
        const said = [...page.remarks, `The server answered HTTP ${page.status}.`];
        const text = [...said, partOf(page.text, 0, Math.min(room, errorBytes))].join("\n").trim();
        return textResult(text, { isError: true, summary: verbatim(`HTTP ${page.status}`) });
      }
      kept.set(address.href, page);
      for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
      return report(page, Math.floor(offset), room);
    },
  });
}

const isFailure = (status: number) => status >= 300;

function toAddress(given: string): URL {
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(given);
  const scheme = /^(localhost|127\.0\.0\.1)([:/]|$)/i.test(given) ? "http" : "https";
  const url = /^[/.~]/.test(given) ? null : URL.parse(hasScheme ? given : `${scheme}://${given}`);
  if (!url) throw new Error("That is not a web address. Give one such as https://example.com/page.");
  url.hash = "";
  return url;
}

async function checkAddress(url: URL, turn: Pick<Turn, "mask" | "ownPort">): Promise<void> {
  if (url.protocol !== "http:" && url.protocol !== "https:")
    throw new Error(`Only http and https addresses can be fetched, not ${url.protocol}`);
  if (url.username || url.password)
    throw new Error("An address with a name or password in it is not fetched.");
  // It would be a wildcard in the rule that the person is offered.
  if (!/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname))
    throw new Error(`${url.hostname} is not a host's name.`);
  refuseSecrets(url.href, turn.mask);
  // Under every name, since this machine has many, and what one resolves to can change.
  if (Number(url.port || (url.protocol === "https:" ? 443 : 80)) === (await turn.ownPort()))
    throw new Refusal("That port is Patchbay's own.");
}

/** As rules and the sandbox name a host: with its port, unless that is one of the web's two. */
function hostOf({ hostname, port }: URL): string {
  const name = hostname.replace(/\.+$/, "");
  return ["", "80", "443"].includes(port) ? name : `${name}:${port}`;
}

function report({ text, remarks }: Page, offset: number, room: number): ToolResult {
  if (!text.trim())
    return textResult([...remarks, "The page has no text. It may need JavaScript."].join("\n"));
  if (offset >= text.length)
    throw new Error(`The offset is past the end: the text has ${text.length} characters.`);
  const part = partOf(text, offset, room);
  const next = offset + part.length;
  const more =
    next < text.length ? [`[The text has ${text.length} characters. Go on with offset ${next}.]`] : [];
  const summary = counts.lines(part.trimEnd().split("\n").length);
  return textResult([...remarks, part, ...more].join("\n"), { summary });
}

/** As much as fits, from `offset` on. It ends with a line, unless that would leave out over half. */
function partOf(text: string, offset: number, bytes: number): string {
  const rest = text.slice(offset, offset + bytes + 1);
  const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(bytes));
  const part = rest.slice(0, read).split("\n", budget.lines).join("\n");
  if (part.length === rest.length) return part;
  const lineEnd = part.lastIndexOf("\n") + 1;
  return lineEnd > part.length / 2 ? part.slice(0, lineEnd) : part;
}
