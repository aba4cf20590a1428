import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { phrase } from "@patchbay/contract";
import {
  type Aliases,
  Argument,
  budget,
  defineTool,
  fitting,
  headOf,
  type Tool,
  type ToolResult,
  textResult,
} from "@patchbay/engine";
import { inspectImage } from "@patchbay/models";
import { ifExists, realTarget } from "@patchbay/system";
import { z } from "zod";
import type { SeenFiles } from "../history/seen.ts";
import { counts } from "./counts.ts";
import { maxBytes } from "./draft.ts";
import { numbered } from "./lines.ts";
import { count, pieces } from "./output.ts";
import { asOnDisk, type Place, pathAliases, toShown } from "./paths.ts";
import { endsLinesWithCr, isBinary, markedEncoding, notUtf8 } from "./text-file.ts";

const maxImageBytes = 50_000_000;

const Input = z.object({
  path: Argument,
  offset: z.number().min(0).optional().describe("First line, from 1"),
  limit: z.number().min(1).optional().describe("Most lines"),
});

const upTo = (first: unknown, last: unknown) =>
  Number(last) === -1 ? {} : { limit: Number(last) - Math.max(1, Number(first ?? 1)) + 1 };

const aliases: Aliases = {
  ...pathAliases,
  start_line: "offset",
  line_start: "offset",
  max_lines: "limit",
  end_line: (last, all) => upTo(all.start_line ?? all.startLine ?? all.offset, last),
  line_end: (last, all) => upTo(all.line_start ?? all.lineStart ?? all.offset, last),
  view_range: (range) =>
    Array.isArray(range) ? { offset: range[0], ...upTo(range[0], range[1]) } : undefined,
};

/** Which lines to give, and in how many bytes at most. */
interface Part {
  first: number;
  limit: number;
  room: number;
}

export function readTool(place: Place, seen: Pick<SeenFiles, "read">, room: number): Tool {
  return defineTool({
    name: "read",
    view: { action: "read", subject: "path" },
    concurrent: true,
    description:
      "Read a text file, see an image, or list a folder. Each line comes after its number and a tab. " +
      "Paths are absolute or relative to the workspace.",
    input: Input,
    aliases,
    async run({ path: given, offset = 1, limit = Infinity }, { authorize, signal }) {
      const path = await asOnDisk(place, given);
      await authorize({ kind: "read", path });
      const shown = toShown(place, path);
      const part = { first: Math.max(1, Math.floor(offset)), limit: Math.min(limit, budget.lines), room };
      const info = await ifExists(stat(path));
      if (!info) throw new Error(`${shown} does not exist. Use glob to find a file by its name.`);
      if (info.isDirectory()) return listFolder(path, part);
      // Opening a pipe or a device can block for ever.
      if (!info.isFile())
        throw new Error(`${shown} is a pipe, socket or device, not a file that can be read.`);

      // Taken first: if the file changes while it is read, the model has to read it again.
      const bytes = info.size <= maxBytes ? await readFile(path, { signal }) : undefined;
      const target = await realTarget(path);
      const saw = (first?: number, last?: number) => bytes && seen.read(target, bytes, first, last);

      const head = await buffer(createReadStream(path, { end: 8191, signal }));
      const encoding = (await markedEncoding(head)) ?? "utf-8";
      const start = new TextDecoder(encoding).decode(head);
      if (isBinary(start)) return readImage(path, shown, info.size, signal).finally(saw);
      const ending = endsLinesWithCr(start.slice(0, -1)) ? "\r" : "\n";
      const source = pieces(createReadStream(path, { signal }), ending, room, encoding);
      const { last, ...result } = await readText(source, part);
      saw(part.first, last);
      return result;
    },
  });
}

async function readImage(
  path: string,
  shown: string,
  size: number,
  signal: AbortSignal,
): Promise<ToolResult> {
  const bytes = size <= maxImageBytes ? await readFile(path, { signal }) : undefined;
  const image = bytes && inspectImage(bytes);
  if (image) {
    const { mediaType, width, height } = image;
    const content = [{ type: "image" as const, mediaType, base64: bytes.toString("base64") }];
    return { content, summary: phrase("{width}×{height} image", { width, height }) };
  }
  if (!/\.(png|jpe?g|gif|webp)$/i.test(path))
    throw new Error(
      `${shown} is a binary file of ${size} bytes. This tool reads UTF-8 text, UTF-16 that has a byte order mark, ` +
        "and whole PNG, JPEG, GIF and WebP images. Use shell to inspect or convert it.",
    );
  throw new Error(
    bytes
      ? `${shown} cannot be shown: it is damaged or cut short, or is not the kind of image that its name says.`
      : `${shown} is over ${maxImageBytes / 1e6} MB. Use shell to make a smaller copy.`,
  );
}

async function listFolder(path: string, { first, limit, room }: Part): Promise<ToolResult> {
  const entries = await readdir(path, { withFileTypes: true });
  const all = entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
  if (first > Math.max(1, all.length))
    throw new Error(`The offset is past the end: the folder has ${count(all.length, "entry", "entries")}.`);
  const names = fitting(all.slice(first - 1, first - 1 + limit), room);
  const next = first + names.length;
  const more = next <= all.length ? [`[${all.length - next + 1} more: go on with offset ${next}.]`] : [];
  return textResult([...names, ...more].join("\n") || "(empty folder)", {
    summary: counts.entries(all.length),
  });
}

/** `last` is the last line given, if the file has more. */
async function readText(
  source: AsyncIterable<string>,
  { first, limit, room }: Part,
): Promise<ToolResult & { last?: number }> {
  const lines: string[] = [];
  const remarks: string[] = [];
  let number = 0;
  let bytes = 0;
  let last: number | undefined;
  for await (const piece of source) {
    if (++number < first) continue;
    const line = numbered(number, piece);
    bytes += Buffer.byteLength(line) + 1;
    if (lines.length >= limit || (lines.length > 0 && bytes > room)) {
      last = number - 1;
      remarks.push(`[Lines ${first} to ${last}. There is more: go on with offset ${number}.]`);
      break;
    }
    if (bytes <= room) {
      lines.push(line);
    } else {
      lines.push(headOf(line, { lines: 1, bytes: room }));
      remarks.push(`[Line ${number} is too long to show whole. Use shell for the rest of it.]`);
    }
  }
  if (number < first && first > 1)
    throw new Error(`The offset is past the end: the file has ${count(number, "line")}.`);
  if (lines.some((line) => line.includes("\uFFFD")))
    remarks.unshift(`[Unless \uFFFD is really in it, this file ${notUtf8}. An edit keeps those bytes.]`);
  const text = [...lines, ...remarks].join("\n") || "(empty file)";
  return { ...textResult(text, { summary: counts.lines(lines.length) }), last };
}
