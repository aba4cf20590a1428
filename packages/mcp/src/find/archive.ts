import { createWriteStream } from "node:fs";
import { mkdir, open, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { limits, PatchbayError, type Phrase, phrase, requireBundleSize } from "@patchbay/contract";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { spelledOut } from "../spelled-out.ts";

interface Member {
  entry: Entry;
  /** With forward slashes, and inside the bundle. */
  path: string;
  kind: "file" | "folder" | "link";
  executable: boolean;
  /** Of a link. */
  target?: string;
}

const mostManifestBytes = 2 ** 20;
const mostLinkBytes = 4096;

export const refused = (cause: Phrase) =>
  new PatchbayError("BAD_REQUEST", phrase("The bundle was refused: {cause}.", { cause }));
export const outside = (path: string) =>
  refused(phrase("{path} leads outside its folder", { path: spelledOut(path.slice(0, 200)) }));
const damaged = (detail: string) =>
  refused(phrase("it is damaged, or is not a bundle ({detail})", { detail }));

/** Checks every path and size, and returns manifest.json. It writes nothing but to cut a signature off `file`. */
export async function readManifest(file: string): Promise<Buffer> {
  await dropTrailer(file);
  return withMembers(file, (zip, members) => {
    const manifest = members.find(({ path, kind }) => path === "manifest.json" && kind === "file");
    if (!manifest) throw refused(phrase("it has no manifest.json"));
    requireBundleSize(manifest.entry.uncompressedSize, mostManifestBytes);
    return buffer(contentOf(zip, manifest.entry));
  });
}

/** Links are made last, when every folder is a real one, so that nothing is written through a link. */
export function unpack(file: string, folder: string): Promise<void> {
  return withMembers(file, async (zip, members) => {
    const folders = new Set(members.map(({ path, kind }) => (kind === "folder" ? path : dirname(path))));
    for (const path of folders) await mkdir(join(folder, path), { recursive: true });
    for (const { entry, path, executable } of members.filter(({ kind }) => kind === "file")) {
      const mode = executable ? 0o755 : 0o644;
      await pipeline(contentOf(zip, entry), createWriteStream(join(folder, path), { flags: "wx", mode }));
    }
    for (const { path, target } of members) if (target) await symlink(target, join(folder, path));
  });
}

async function withMembers<T>(
  file: string,
  use: (zip: ZipFile, members: Member[]) => Promise<T>,
): Promise<T> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { autoClose: false, decodeStrings: false });
    return await use(zip, await membersOf(zip));
  } catch (error) {
    if (error instanceof PatchbayError || !(error instanceof Error)) throw error;
    // A failure of the disk, such as a full one, is no fault of the bundle's.
    throw "syscall" in error
      ? refused(phrase("it could not be unpacked ({detail})", { detail: error.message }))
      : damaged(error.message);
  } finally {
    zip?.close();
  }
}

async function membersOf(zip: ZipFile): Promise<Member[]> {
  if (zip.entryCount > limits.bundleFiles)
    throw refused(phrase("it holds more than {count} files", { count: limits.bundleFiles }));
  const members: Member[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    // The reader fails on an entry that runs past the size that it states.
    bytes += entry.uncompressedSize;
    requireBundleSize(bytes, limits.unpackedBundle);
    members.push(memberOf(entry));
  }
  for (const member of members) if (member.kind === "link") member.target = await targetOf(zip, member);
  return members;
}

/** Windows takes a colon for a drive or a stream, and drops the dots and spaces that end a name. */
const leaves = (part: string) =>
  part === ".." || part.includes("\0") || (process.platform === "win32" && /:|^[. ]+$/.test(part));
const isRooted = (path: string) => /^(\/|[a-z]:)/i.test(path);
const partsOf = (path: string) => path.split("/").filter((part) => part !== "" && part !== ".");

function memberOf(entry: Entry): Member {
  const name = yauzl.getFileNameLowLevel(
    entry.generalPurposeBitFlag,
    entry.fileNameRaw,
    entry.extraFields,
    false,
  );
  const parts = partsOf(name);
  if (isRooted(name) || parts.some(leaves)) throw outside(name);
  const mode = entry.externalFileAttributes >>> 16;
  const isFolder = name.endsWith("/") || parts.length === 0;
  const kind = isFolder ? "folder" : (mode & 0o170000) === 0o120000 ? "link" : "file";
  return { entry, path: parts.join("/"), kind, executable: (mode & 0o111) !== 0 };
}

/** It may climb only at its start: a ".." further on could follow another link, and end anywhere. */
async function targetOf(zip: ZipFile, { entry, path }: Member): Promise<string> {
  if (entry.uncompressedSize > mostLinkBytes) throw outside(path);
  const target = (await buffer(contentOf(zip, entry))).toString().replaceAll("\\", "/");
  const parts = partsOf(target);
  const climbs = parts.lastIndexOf("..") + 1;
  const climbsFirst = parts.slice(0, climbs).every((part) => part === "..");
  if (isRooted(target) || !climbsFirst || climbs >= partsOf(path).length || parts.slice(climbs).some(leaves))
    throw outside(path);
  return parts.join("/") || ".";
}

async function* contentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const piece of await zip.openReadStreamPromise(entry)) {
    sum = crc32(piece, sum);
    yield piece;
  }
  if (sum !== entry.crc32) throw damaged("CRC-32");
}

/** Signing a bundle puts a block after the end of its zip, which a zip reader takes for damage. */
async function dropTrailer(file: string): Promise<void> {
  await using handle = await open(file, "r+");
  const { size } = await handle.stat();
  const start = Math.max(0, size - 2 ** 17);
  const { buffer: tail } = await handle.read(Buffer.alloc(size - start), 0, size - start, start);
  const record = tail.lastIndexOf("PK\x05\x06");
  const recordLength = 22;
  if (record < 0 || record + recordLength > tail.length) return;
  const end = start + record + recordLength + tail.readUInt16LE(record + recordLength - 2);
  if (end < size) await handle.truncate(end);
}
