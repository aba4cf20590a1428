import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { budget, defineTool, fitting, type Tool, type ToolResult, textResult } from "@patchbay/engine";
import { ifExists } from "@patchbay/system";
import { z } from "zod";
import { imageLimits, inspectImage } from "../history/images.ts";
import { count, pieces } from "./output.ts";
import { FilePath, type Place, toAbsolute, toShown } from "./paths.ts";

const Input = z.object({
  path: FilePath,
  offset: z.number().min(0).optional().describe("The line to start at, counted from 1"),
  limit: z.number().min(1).optional().describe("The most lines to return"),
});

export function readTool(place: Place): Tool {
  return defineTool({
    name: "read",
    description:
      "Read a text file, look at an image, or list a folder. A long file comes in parts of up to about 2,000 " +
      "lines or 45 kB, each ending with the offset of the next.",
    input: Input,
    async run(input, { authorize, signal }) {
      const path = toAbsolute(place, input.path);
      await authorize({ kind: "read", path });
      const shown = toShown(place, path);
      const info = await ifExists(stat(path));
      if (!info) throw new Error(`${shown} does not exist. Use glob to find a file by its name.`);
      if (info.isDirectory()) return listFolder(path);
      // Opening a pipe or a device can block for ever.
      if (!info.isFile())
        throw new Error(`${shown} is a pipe, socket or device, not a file that can be read.`);

      const head = await buffer(createReadStream(path, { end: 8191, signal }));
      if (!head.includes(0)) return readText(path, input, signal);
      const bytes = info.size <= imageLimits.bytes ? await readFile(path, { signal }) : undefined;
      const image = bytes && inspectImage(bytes);
      if (!image)
        throw new Error(
          `${shown} is a binary file of ${info.size} bytes. This tool reads UTF-8 text, and PNG, JPEG, GIF and WebP ` +
            `images of up to ${imageLimits.bytes} bytes. Use shell to inspect or convert it.`,
        );
      const content = [
        { type: "image" as const, mediaType: image.mediaType, base64: bytes.toString("base64") },
      ];
      return { content, summary: `${image.width}×${image.height} image` };
    },
  });
}

async function listFolder(path: string): Promise<ToolResult> {
  const entries = await readdir(path, { withFileTypes: true });
  const names = fitting(entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort());
  const more = entries.length - names.length;
  const text = [...names, ...(more > 0 ? [`[${more} more. Use glob to narrow them.]`] : [])].join("\n");
  return textResult(text || "(empty folder)", { summary: count(entries.length, "entry", "entries") });
}

async function readText(
  path: string,
  input: z.infer<typeof Input>,
  signal: AbortSignal,
): Promise<ToolResult> {
  const first = Math.max(1, Math.floor(input.offset ?? 1));
  const limit = Math.min(input.limit ?? Infinity, budget.lines);
  const lines: string[] = [];
  const remarks: string[] = [];
  let number = 0;
  let bytes = 0;
  for await (const piece of pieces(createReadStream(path, { signal }), "\n", budget.bytes + 2)) {
    if (++number < first) continue;
    const line = piece.replace(/\r\n$/, "\n");
    bytes += Buffer.byteLength(line);
    if (lines.length >= limit || (lines.length > 0 && bytes > budget.bytes)) {
      remarks.push(`[Lines ${first} to ${number - 1}. There is more: go on with offset ${number}.]`);
      break;
    }
    if (bytes <= budget.bytes) {
      lines.push(line);
    } else {
      lines.push(`${Buffer.from(line).toString("utf8", 0, budget.bytes)}\n`);
      remarks.push(`[Line ${number} is too long to show whole. Use shell for the rest of it.]`);
    }
  }
  if (number < first && first > 1)
    throw new Error(`The offset is past the end: the file has ${count(number, "line")}.`);
  const text = [lines.join(""), ...remarks].join("\n");
  return textResult(text || "(empty file)", { summary: count(lines.length, "line") });
}
