import { rm } from "node:fs/promises";
import { PatchbayError, verbatim } from "@patchbay/contract";
import { rename } from "@patchbay/system";
import type { Connection } from "../database/connection.ts";
import { codeOf, SqlError } from "../sql-error.ts";
import { type Contents, writeRows } from "./write.ts";

export interface ExportOptions extends Contents {
  /** Applied to every value but those that name a folder, a server or a tool. */
  mask?(text: string, column: string): string;
}

/** With these masked, a chat would lose its folder, or get back a tool that was switched off. */
const naming = new Set([
  ...["workspace", "worktree", "project", "repository"],
  ...["disabled_servers", "server_choices", "switches", "sources", "choices", "server", "tool"],
]);

function maskedIn(column: string, value: string, mask: NonNullable<ExportOptions["mask"]>): string {
  if (!naming.has(column)) return mask(value, column);
  if (column !== "worktree") return value;
  // Beside its names, a worktree holds what its set-up command printed.
  return JSON.stringify(JSON.parse(value), (key, held) => (key === "output" ? mask(held, key) : held));
}

/** Writes the database while other queries go on. `file` appears only once it is whole, and on the disk. */
export async function exportData(connection: Connection, file: string, options: ExportOptions = {}) {
  const { mask, ...rest } = options;
  const partial = `${file}.partial`;
  try {
    const { chats } = await writeRows(connection, partial, {
      ...rest,
      mask: mask && ((value, column) => maskedIn(column, value, mask)),
    });
    await rename(partial, file);
    return { chats };
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (error instanceof SqlError) throw error;
    if (!(error instanceof Error && "syscall" in error)) throw new SqlError(error);
    const code = codeOf(error);
    const cause = { ENOSPC: "the disk is full", ENOENT: "its folder does not exist" }[code ?? ""] ?? code;
    throw new PatchbayError("CONFLICT", verbatim(`${file} could not be written: ${cause}.`));
  }
}
