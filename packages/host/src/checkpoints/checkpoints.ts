import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type ChangeSummary, messageOf, PatchbayError } from "@patchbay/contract";
import {
  type Environment,
  GitError,
  GitMissingError,
  type Processes,
  realTarget,
  runGit,
  withoutGitVariables,
} from "@patchbay/system";
import type { Chat } from "../chats/chat.ts";
import type { HomePaths } from "../home.ts";
import { failureFields, type Log } from "../log.ts";
import { summarize } from "./diffs.ts";
import { listChanges, previewUndo, type UndoRequest, undo } from "./review.ts";
import { beginTurn, type TurnCheckpoint } from "./turn-checkpoint.ts";
import { digest, type Git, Vault } from "./vault.ts";
import { defaultLimits, type Limits, TooLargeError } from "./walk.ts";
import { Workspace } from "./workspace.ts";

export type { TurnCheckpoint };

export interface CheckpointsOptions {
  paths: HomePaths;
  processes: Processes;
  environment(): Promise<Environment>;
  log: Log;
  limits?: Limits;
}

const withoutSettings = { GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "/dev/null", GIT_ATTR_NOSYSTEM: "1" };

/** Records what each turn does to files, for review and undo. */
export function createCheckpoints({
  paths,
  processes,
  environment,
  log,
  limits = defaultLimits,
}: CheckpointsOptions) {
  const workspaces = new Map<string, Workspace>();
  const closing = new AbortController();
  /** Warnings that would be the same at every turn, and that a chat has had. */
  const warned = new WeakMap<Chat, Set<string>>();

  const git: Git = async (args, input) => {
    const env = { ...withoutGitVariables(await environment()), ...withoutSettings };
    return runGit(processes, ["-c", "core.attributesFile=/dev/null", ...args], { env, input });
  };
  const real = (places: string[]) => Promise.all(places.map((place) => realTarget(place).catch(() => place)));
  const places = Promise.all([
    real([...paths.hidden, paths.mcp]),
    real([paths.outputs, paths.worktrees]),
  ]).then(([secret, own]) => ({ secret, own }));

  function workspaceAt(folder: string): Workspace {
    const known = workspaces.get(folder);
    if (known) return known;
    // A chat's folder may since have been moved, with a link left in its place.
    const root = existsSync(folder) ? realpathSync.native(folder) : folder;
    const vault = new Vault(join(paths.checkpoints, digest(folder)), git);
    const workspace = new Workspace({ root, vault, git, places, limits, signal: closing.signal });
    workspaces.set(folder, workspace);
    return workspace;
  }

  function using<T>(chat: Chat, work: (workspace: Workspace) => Promise<T>): Promise<T> {
    const workspace = workspaceAt(chat.row.workspace);
    return workspace
      .use(() => work(workspace))
      .catch((error: unknown) => {
        throw error instanceof GitError ? new PatchbayError("SERVICE_UNAVAILABLE", error.message) : error;
      });
  }

  const logFailure = (chat: Chat) => (error: unknown) =>
    void log.warn({ agent: chat.id, ...failureFields(error) }, "A checkpoint failed");
  const warn = (chat: Chat, text: string) =>
    chat.transcript.announce({ kind: "notice", level: "warning", text });

  return {
    /** Returns at once. */
    begin(chat: Chat, messageId: string, workspace: string): TurnCheckpoint {
      const lasting = warned.get(chat) ?? new Set<string>();
      warned.set(chat, lasting);
      let failed = false;
      return beginTurn(workspaceAt(workspace), {
        chatId: chat.id,
        messageId,
        warmUp: chat.row.permission !== "plan",
        async onFailure(error) {
          const text = warningFor(error);
          if (failed || lasting.has(text) || closing.signal.aborted) return;
          if (error instanceof TooLargeError || error instanceof GitMissingError) lasting.add(text);
          else failed = true;
          logFailure(chat)(error);
          await warn(chat, text);
        },
        onOnlyUntracked(files) {
          const list =
            files.slice(0, 5).join(", ") + (files.length > 5 ? ` and ${files.length - 5} more` : "");
          const reason = `no copy is kept of a file that is over ${limits.fileBytes / 1e6} MB, unreadable or git's own`;
          return warn(chat, `The changes to ${list} cannot be undone: ${reason}.`);
        },
      });
    },

    /** What a turn that a crash cut off had changed, for its `turn-end`. Never rejects. */
    recover: (chat: Chat, messageId: string): Promise<ChangeSummary | undefined> =>
      using(chat, async ({ vault }) => {
        const [record] = await vault.records(chat.id, messageId);
        return record && summarize(vault, record.changes);
      }).catch(logFailure(chat)),

    list: (chat: Chat, messageId?: string) =>
      using(chat, (workspace) => listChanges(workspace, chat, messageId)),

    preview: (chat: Chat, messageId: string) =>
      using(chat, (workspace) => previewUndo(workspace, chat, messageId)),

    undo: (chat: Chat, request: UndoRequest) =>
      chat.whileIdle(() =>
        using(chat, (workspace) => workspace.inTurn(() => undo(workspace, chat, request))),
      ),

    /** Deletes a chat's copies. Never rejects. */
    forget: (chat: Chat): Promise<void> =>
      workspaceAt(chat.row.workspace).forget(chat.id).catch(logFailure(chat)),

    async close(): Promise<void> {
      closing.abort();
      await Promise.all([...workspaces.values()].map((workspace) => workspace.idle()));
    },
  };
}

export type Checkpoints = ReturnType<typeof createCheckpoints>;

function warningFor(error: unknown): string {
  if (error instanceof GitMissingError)
    return `${error.message} Install it to review and undo a turn's changes.`;
  if (error instanceof TooLargeError)
    return `This folder ${error.message}, so what commands change in it cannot be reviewed or undone. Direct edits to files still can. Name its bulk in a .gitignore, or work in a smaller folder.`;
  return `Some of this turn's changes may be missing from review and undo. ${messageOf(error)}`;
}
