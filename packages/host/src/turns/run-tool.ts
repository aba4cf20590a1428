import { randomUUID } from "node:crypto";
import {
  type Blocked,
  type ItemBody,
  longNumbersAsText,
  mapStrings,
  messageOf,
  toStorableText,
  worded,
} from "@patchbay/contract";
import {
  type Access,
  type CallContext,
  interruptedText,
  Refusal,
  type ToolCall,
  type ToolResult,
  textResult,
} from "@patchbay/engine";
import type { Grant } from "@patchbay/mcp";
import { abortable, type Mask, serial } from "@patchbay/system";
import type { EndCall, Writer } from "@patchbay/workspace";
import type { Authorizer } from "../approvals/authorizer.ts";
import { neverApprovedText } from "../conversation/open-items.ts";
import type { Transcript } from "../conversation/transcript.ts";
import type { Hooks } from "../hooks/open-hooks.ts";
import { fitOutput } from "./output.ts";
import type { TurnContext } from "./turn-context.ts";
import { nobodyToAsk } from "./unattended.ts";
import { holdsMask, maskAdvice, writesMask } from "./write-back.ts";

export interface CallPorts {
  context: Pick<
    TurnContext,
    "signal" | "checkpoint" | "spending" | "writes" | "waitFor" | "step" | "message"
  >;
  grant: Pick<Grant, "isForServer" | "originOf" | "isCutOff">;
  transcript: Pick<Transcript, "put">;
  authorize: Authorizer;
  elicit: CallContext["elicit"];
  hooks?: Pick<Hooks, "forCall">;
  outputFolder: string;
  mask: Mask;
}

type ToolItem = ItemBody<"tool">;
type Ending = { status: ToolItem["status"]; result: ToolResult; cutOff?: true };

const progressEveryMs = 200;
const firstShownAfterMs = 30;
const tailCharacters = 8000;

/** Shows one call in the transcript from its start to its result. See `Reporter.runTool`. */
export async function runTool(
  ports: CallPorts,
  { hooked, ...call }: ToolCall,
  work: (context: CallContext) => Promise<ToolResult>,
  parentId?: string,
): Promise<ToolResult> {
  const { grant, transcript, authorize, elicit, outputFolder, mask } = ports;
  const { signal, checkpoint, message, writes } = ports.context;
  const id = randomUUID();
  const hooks = ports.hooks?.forCall({ id, parentId, hooked });
  const ended = new AbortController();
  // A tool can run on after a Stop. Nothing that it does then may reopen its item.
  const lasting = AbortSignal.any([signal, ended.signal]);
  const live: { summary?: string; tail?: string; timer?: NodeJS.Timeout } = {};
  let input = longNumbersAsText(call.input ?? null);
  const origin = call.origin ?? grant.originOf(call.name, call.input);
  let reached: string[] | undefined = origin || grant.isForServer(call.name) ? [] : undefined;
  let blocked: Blocked[] | undefined;
  let ruling: Pick<ToolItem, "answeredBy" | "needs"> = {};
  const show = async (state: Partial<ToolItem> = {}) => {
    const output = live.tail ? textResult(live.tail).content : undefined;
    const running = { status: "running", summary: live.summary, output } as const;
    // The names stay, since receipts and approvals go by them.
    const said = mask.value({ input, blocked, ...ruling, ...running, ...state });
    // No call acts before the history has it.
    await writes.stored;
    return transcript.put(id, { kind: "tool", ...call, origin, reached, ...said }, { parentId });
  };

  let startedAt = performance.now();
  let asking = false;
  let allowed = false;
  // The item holds one question at a time, and a sandboxed command can reach for several hosts at once.
  const oneAtATime = serial();
  const checkpoints: Promise<EndCall>[] = [];
  let job: Promise<unknown> | undefined;
  const unwatched: Writer[] = [];

  function showSoon(change: typeof live, afterMs = progressEveryMs): void {
    Object.assign(live, change);
    live.timer ??= setTimeout(() => {
      live.timer = undefined;
      // A store that fails here fails again on the result, which ends the turn.
      if (!asking && !lasting.aborted) show().catch(() => {});
    }, afterMs);
  }

  async function admit(access: Access): Promise<void> {
    if (writerOf(access) && writesMask(access, call.input)) throw new Refusal(`Not done. ${maskAdvice}`);
    const diff = access.kind === "write" ? access.diff : undefined;
    let unasked: Blocked | undefined;
    try {
      await authorize(
        access,
        (approval) => {
          if (message.terms?.unattended) {
            unasked = { reason: approval.question, detail: approval.detail, unasked: true };
            return Promise.reject(nobodyToAsk());
          }
          asking = true;
          return show({ status: "waiting", approval, diff });
        },
        lasting,
        hooks && ((approval) => hooks.answer(access, approval)),
        ({ by, needs }) => {
          ruling = { answeredBy: merged(ruling.answeredBy, by), needs: merged(ruling.needs, needs) };
        },
      );
    } catch (error) {
      if (error instanceof Refusal && !asking)
        blocked = [...(blocked ?? []), unasked ?? { reason: error.message }];
      throw error;
    } finally {
      if (asking && !lasting.aborted) {
        asking = false;
        if (!allowed) startedAt = performance.now();
        await show();
      }
    }
    lasting.throwIfAborted();
    allowed ||= !["repeat", "hook", "read", "use"].includes(access.kind);
    const writer = writerOf(access);
    if (!writer) return;
    unwatched.push(writer);
    // What the person saves while a later question waits is not the call's doing.
    if (access.kind === "write" && access.more) return;
    checkpoints.push(...unwatched.splice(0).map((each) => checkpoint.before(each, lasting)));
    await Promise.all(checkpoints);
    lasting.throwIfAborted();
  }

  const context: CallContext = {
    id,
    signal,
    authorize: (access, use) =>
      oneAtATime(async () => {
        if (use) await hooks?.adopt(use, admit);
        await admit(access);
      }),
    async understood(meant) {
      input = longNumbersAsText(meant ?? null);
      if (!lasting.aborted) await show();
    },
    async reaches(server, arrives) {
      if (lasting.aborted) return;
      const others = reached?.filter((each) => each !== server) ?? [];
      reached = arrives ? [...others, server].sort() : others;
      // Stored first, so that a host which dies in the call still knows of it.
      await show();
    },
    goesOn(until) {
      job = until;
    },
    progress: (text) => showSoon({ summary: oneLine(mask.text(text)) }),
    output: (tail) => showSoon({ tail: toStorableText(mask.text(tail).slice(-tailCharacters)) }),
    elicit: (server, request, own) => elicit(server, request, AbortSignal.any([lasting, own])),
  };

  async function attempt(): Promise<Ending> {
    try {
      if (hooks) await hooks.before(context);
      lasting.throwIfAborted();
      const result = mask.value(await abortable(work(context), lasting));
      const content = await fitOutput(result.content, outputFolder);
      return { status: result.isError ? "error" : "done", result: { ...result, content } };
    } catch (error) {
      const status = signal.aborted ? "interrupted" : error instanceof Refusal ? "refused" : "error";
      const stopped =
        asking && !allowed ? neverApprovedText : [live.tail ?? [], interruptedText].flat().join("\n");
      // Text that a model copied with the mask in it is not found in the file.
      const advice = status === "error" && holdsMask(call.input) ? `${maskAdvice}\n` : "";
      const text = status === "interrupted" ? stopped : advice + mask.text(messageOf(error));
      const cutOff = (origin && grant.isCutOff(origin.server)) || undefined;
      return { status, result: textResult(toStorableText(text.slice(0, 10_000)), { isError: true }), cutOff };
    } finally {
      ended.abort();
      clearTimeout(live.timer);
    }
  }

  // A server's call is stored as it leaves, as a rule at once, and that write can be its first.
  if (origin && !hooks) showSoon({}, firstShownAfterMs);
  else await show();
  const {
    status,
    result: { app, ...result },
    cutOff,
  } = await attempt();
  const durationMs = Math.round(performance.now() - startedAt);
  for (const after of checkpoints) await (await after)(job);
  await show({
    status,
    cutOff,
    output: result.content,
    ...worded("summary", result.summary && mapStrings(result.summary, oneLine)),
    diff: result.diff,
    changes: result.changes,
    app,
    durationMs,
  });
  return hooks ? hooks.after(status, result) : result;
}

function writerOf(access: Access): Writer | undefined {
  if (access.kind === "write") return { path: access.path };
  if (access.kind === "shell") return { during: access.command };
  return access.kind === "mcp" && !access.readOnly
    ? { during: `${access.server} ${access.tool}` }
    : undefined;
}

/** Each once, and undefined for none. */
function merged<T>(some: T[] = [], more: T[] = []): T[] | undefined {
  const all = new Map([...some, ...more].map((each) => [JSON.stringify(each), each]));
  return all.size > 0 ? [...all.values()] : undefined;
}

const oneLine = (text: string) => toStorableText(text.slice(0, 200)).replace(/\s+/g, " ");
