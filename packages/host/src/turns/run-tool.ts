import { randomUUID } from "node:crypto";
import { type ItemBody, messageOf, toStorableText } from "@patchbay/contract";
import {
  type CallContext,
  interruptedText,
  Refusal,
  type ToolCall,
  type ToolResult,
  textResult,
} from "@patchbay/engine";
import type { Authorizer } from "../approvals/authorizer.ts";
import type { Chat } from "../chats/chat.ts";
import { neverApprovedText } from "../chats/open-items.ts";
import { elicit } from "./elicit.ts";
import { fitOutput } from "./output.ts";

export interface ToolScene {
  chat: Chat;
  authorize: Authorizer;
  outputFolder: string;
  /** The turn's. */
  signal: AbortSignal;
}

type ToolItem = ItemBody<"tool">;
type Ending = { status: ToolItem["status"]; result: ToolResult };

const progressEveryMs = 300;

/** Shows one call in the transcript from its start to its result. See `Turn.runTool`. */
export async function runTool(
  { chat, authorize, outputFolder, signal }: ToolScene,
  call: ToolCall,
  work: (context: CallContext) => Promise<ToolResult>,
): Promise<ToolResult> {
  const id = randomUUID();
  const ended = new AbortController();
  // A tool can run on after a Stop. Nothing that it does then may reopen its item.
  const lasting = AbortSignal.any([signal, ended.signal]);
  const show = (state: Partial<ToolItem>) =>
    chat.transcript.put(id, {
      kind: "tool",
      ...call,
      input: call.input ?? null,
      status: "running",
      ...state,
    });

  let startedAt = performance.now();
  let asking = false;
  let progress: { text: string; timer: NodeJS.Timeout } | undefined;

  const context: CallContext = {
    signal,
    async authorize(access) {
      const diff = access.kind === "write" ? access.diff : undefined;
      await authorize(
        access,
        (approval) => {
          asking = true;
          return show({ status: "waiting", approval, diff });
        },
        lasting,
      );
      if (!asking) return;
      asking = false;
      startedAt = performance.now();
      await show({});
      lasting.throwIfAborted();
    },
    progress(text) {
      const timer =
        progress?.timer ??
        setTimeout(() => {
          // A store that fails here fails again on the result, which ends the turn.
          if (progress && !asking && !lasting.aborted)
            show({ summary: oneLine(progress.text) }).catch(() => {});
          progress = undefined;
        }, progressEveryMs);
      progress = { text, timer };
    },
    elicit: (server, request, own) => elicit(chat, server, request, AbortSignal.any([lasting, own])),
  };

  async function attempt(): Promise<Ending> {
    try {
      const result = await untilAborted(() => work(context), lasting);
      const content = await fitOutput(result.content, outputFolder);
      return { status: result.isError ? "error" : "done", result: { ...result, content } };
    } catch (error) {
      const status = signal.aborted ? "interrupted" : error instanceof Refusal ? "refused" : "error";
      const text = status !== "interrupted" ? messageOf(error) : asking ? neverApprovedText : interruptedText;
      return { status, result: textResult(toStorableText(text.slice(0, 10_000)), { isError: true }) };
    } finally {
      ended.abort();
      clearTimeout(progress?.timer);
    }
  }

  await show({});
  const { status, result } = await attempt();
  await show({
    status,
    output: result.content,
    summary: result.summary && oneLine(result.summary),
    diff: result.diff,
    durationMs: Math.round(performance.now() - startedAt),
  });
  return result;
}

function untilAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    work().then(resolve, reject);
  });
}

const oneLine = (text: string) => toStorableText(text.slice(0, 200)).replace(/\s+/g, " ");
