import type { ChangeSummary } from "@patchbay/contract";
import type { Environment, Processes } from "@patchbay/system";
import type { Chat } from "../chats/chat.ts";
import type { HomePaths } from "../home.ts";
import type { Log } from "../log.ts";

export interface CheckpointsOptions {
  paths: HomePaths;
  processes: Processes;
  environment(): Promise<Environment>;
  log: Log;
}

export interface TurnCheckpoint {
  before(path?: string): Promise<() => Promise<void>>;
  finish(): Promise<ChangeSummary | undefined>;
}

export interface Checkpoints {
  begin(chat: Chat, messageId: string, workspace: string): TurnCheckpoint;
  /** What a turn that a crash cut off had changed, for its `turn-end`. Never rejects. */
  recover(chat: Chat, messageId: string): Promise<ChangeSummary | undefined>;
  forget(chat: Chat): Promise<void>;
  close(): Promise<void>;
}

export function createCheckpoints(_options: CheckpointsOptions): Checkpoints {
  return {
    begin: () => ({ before: async () => async () => {}, finish: async () => undefined }),
    recover: async () => undefined,
    forget: async () => {},
    close: async () => {},
  };
}
