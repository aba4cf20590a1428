import {
  type FileChange,
  type ItemOf,
  PatchbayError,
  type ToolOrigin,
  type UndoDirection,
  type UndoPreview,
} from "@patchbay/contract";
import type { Chat } from "../chats/chat.ts";
import { describe } from "./diffs.ts";
import { type Name, shown } from "./names.ts";
import { checkRestorable, restore } from "./restore.ts";
import {
  addChange,
  byName,
  type Change,
  isKept,
  isListed,
  type TurnRecord,
  untracked,
} from "./turn-record.ts";
import { directionOf, isAboutFile, plan, remember, type Step } from "./undo-plan.ts";
import type { Workspace } from "./workspace.ts";

export interface UndoRequest {
  messageId: string;
  direction: UndoDirection;
  /** Paths to restore though they were edited since. */
  overwrite?: string[];
}

export async function listChanges(
  { vault }: Workspace,
  chat: Chat,
  messageId?: string,
): Promise<FileChange[]> {
  if (messageId !== undefined) await messageOf(chat, messageId);
  const records = await vault.records(chat.id, messageId);
  const changes = new Map<Name, Change>();
  for (const record of records.filter(({ undone }) => !undone || messageId !== undefined))
    for (const change of record.changes.filter(isKept)) addChange(changes, change);
  return describe(vault, [...changes.values()].filter(isListed).sort(byName));
}

export async function previewUndo(workspace: Workspace, chat: Chat, messageId: string): Promise<UndoPreview> {
  const { mcpCalls } = await turnOf(chat, messageId);
  const [record] = await workspace.vault.records(chat.id, messageId);
  if (!record) return { direction: "undo", files: [], untracked: [], mcpCalls };
  const steps = (await stepsFor(workspace, record)).filter(isAboutFile);
  const files = await describe(workspace.vault, steps);
  return {
    direction: directionOf(record),
    files: files.map((file, index) => ({ ...file, editedSince: steps[index]?.editedSince === true })),
    untracked: untracked(record.changes),
    mcpCalls,
  };
}

export async function undo(workspace: Workspace, chat: Chat, request: UndoRequest): Promise<void> {
  const { vault, trackers } = workspace;
  const { messageId, direction } = request;
  const { message, end } = await turnOf(chat, messageId);
  const [record] = await vault.records(chat.id, messageId);
  if (!record) throw new PatchbayError("CONFLICT", "No checkpoint holds changes from this turn.");
  if (direction !== directionOf(record))
    throw new PatchbayError("CONFLICT", `This turn is ${record.undone ? "already" : "not"} undone.`);

  const overwrite = new Set(request.overwrite);
  const steps = await stepsFor(workspace, record);
  const goes = (step: Step) => !step.editedSince || overwrite.has(shown(step.name));
  const [taken, left] = [steps.filter(goes), steps.filter((step) => !goes(step))];
  await checkRestorable(workspace, taken);

  // First, so that whatever is overwritten can be had back even after a crash.
  const next = remember(record, taken, left);
  await vault.save(chat.id, next);
  await restore(workspace, taken);
  for (const tracker of trackers) tracker.excuse(new Map(taken.map(({ name, after }) => [name, after])));

  const undone = direction === "undo";
  await vault.save(chat.id, { ...next, undone });
  if (end) await chat.transcript.amend({ ...end, undone: undone || undefined });
  await chat.addNote(noteFor(direction, message.text, taken, left));
}

async function stepsFor({ copier }: Workspace, record: TurnRecord): Promise<Step[]> {
  return plan(record, await copier.look(record.changes.filter(isKept).map(({ name }) => name)));
}

async function messageOf(chat: Chat, messageId: string): Promise<ItemOf<"user">> {
  const message = await chat.store.items(chat.id).get(messageId);
  if (message?.kind !== "user") throw new PatchbayError("NOT_FOUND", "This chat has no such turn.");
  return message;
}

async function turnOf(chat: Chat, messageId: string) {
  const message = await messageOf(chat, messageId);
  const calls = new Map<string, ToolOrigin>();
  let end: ItemOf<"turn-end"> | undefined;
  for (const item of await chat.store.items(chat.id).from(message.position)) {
    if (item.kind === "turn-end") {
      if (item.messageId === messageId) end = item;
      break;
    }
    if (item.kind === "tool" && item.origin && item.status !== "refused") calls.set(item.id, item.origin);
  }
  return { message, end, mcpCalls: [...calls.values()] };
}

function noteFor(direction: UndoDirection, message: string, taken: Step[], left: Step[]): string {
  const list = (steps: Step[]) => {
    const paths = steps.filter(isAboutFile).map(({ name }) => JSON.stringify(shown(name)));
    return paths.slice(0, 30).join(", ") + (paths.length > 30 ? ` and ${paths.length - 30} more` : "");
  };
  const turn = `the file changes of the turn that began ${JSON.stringify([...message].slice(0, 80).join(""))}`;
  return [
    direction === "undo" ? `The person undid ${turn}.` : `The person took back their undo of ${turn}.`,
    list(taken) && `Restored: ${list(taken)}. Read these again before you rely on them.`,
    list(left) && `Left alone, because they were edited since: ${list(left)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
