import type { Adapter, Installable } from "./adapter.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

export { customAdapter } from "./custom.ts";
export type { Adapter, Installable };

/** The host reads these as it starts, so they import nothing of the protocol's library but its types. */
export const adapters: Installable[] = [claudeCode, codex, opencode, gemini];
