import { readFileSync, statSync, unwatchFile, watchFile } from "node:fs";
import { readFile } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Phrase, PhraseError, phrase, phraseOf } from "@patchbay/contract/phrase";
import { hasCode } from "./errno.ts";
import { type JsonObject, type ParsedJsonc, parseJsonc } from "./jsonc.ts";
import { applyChange, type Change } from "./jsonc-edit.ts";
import { replaceFile } from "./replace-file.ts";
import { serial } from "./serial.ts";

/** It is read and parsed at every turn. */
const maxMegabytes = 10;

/** UTF-8, or the UTF-16 that PowerShell writes. Throws on other bytes, which would be saved back as U+FFFD. */
export function decodeConfig(bytes: Uint8Array = new Uint8Array()): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}

/** An edit was refused because the file cannot be read. The message names the file and the cause. */
export class ConfigFileError extends PhraseError {
  override readonly name = "ConfigFileError";

  constructor(file: string, problem: Phrase) {
    super(phrase("{file}: {problem}. Fix the file, then try again.", { file, problem }));
  }
}

/** A JSON file with comments that both people and Patchbay edit. A missing file reads as `{}`. */
export class ConfigFile {
  readonly path: string;
  readonly #inTurn = serial();
  #last: { text: string; parsed: ParsedJsonc } | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** Reads the disk each time, so that no turn acts on a stale copy. The value is shared, and must not be changed. */
  async read(): Promise<ParsedJsonc> {
    return (await this.#load()).parsed;
  }

  /** Applies the changes atomically, keeping comments, layout and unknown keys. `plan` may throw to refuse. */
  edit(plan: (current: JsonObject) => Change[] | Promise<Change[]>): Promise<void> {
    return this.#inTurn(async () => {
      const { text, parsed } = await this.#load();
      if (!parsed.ok) throw new ConfigFileError(this.path, parsed.message);
      const changes = await plan(parsed.value);
      if (changes.length === 0) return;
      await replaceFile(this.path, changes.reduce(applyChange, text), text ? undefined : 0o600);
    });
  }

  /** Polls, which unlike `fs.watch` follows symlinks and editors that save by renaming. Returns a stop function. */
  watch(onChange: () => void): () => void {
    const listener = () => onChange();
    watchFile(this.path, { interval: 500, persistent: false }, listener);
    return () => unwatchFile(this.path, listener);
  }

  async #load(): Promise<{ text: string; parsed: ParsedJsonc }> {
    try {
      const stats = statSync(this.path, { throwIfNoEntry: false });
      if (stats && stats.size > maxMegabytes * 2 ** 20)
        return {
          text: "",
          parsed: {
            ok: false,
            message: phrase("larger than the limit of {maxMegabytes} MB", { maxMegabytes }),
          },
        };
      // A turn reads it several times, and handing a small read to another thread takes longer than the read. A pipe could block.
      const text = decodeConfig(
        stats && (stats.isFile() ? readFileSync(this.path) : await readFile(this.path)),
      );
      if (this.#last?.text !== text) this.#last = { text, parsed: parseJsonc(text) };
      return this.#last;
    } catch (error) {
      const message = hasCode(error, "ERR_ENCODING_INVALID_ENCODED_DATA")
        ? phrase("not UTF-8 text; save it as UTF-8")
        : phrase("cannot be read ({cause})", { cause: phraseOf(error) });
      return { text: "", parsed: { ok: false, message } };
    }
  }
}
