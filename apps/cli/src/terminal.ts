import { createInterface, type Interface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** Exit code 2. */
export class UsageError extends Error {}

/** Shows control characters instead of obeying them, so that a model or a server cannot redraw the terminal. */
export function inert(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export function print(text: string): void {
  process.stdout.write(`${process.stdout.isTTY ? inert(text) : text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function progress(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}

export const canAsk = () => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** A line that was typed before a question was shown is no answer to it. */
export async function forgetTypedAhead(): Promise<void> {
  process.stdin.resume();
  await sleep(50);
  process.stdin.pause();
}

/** Undefined when `signal` aborts or the input ends. */
export async function ask(question: string, signal: AbortSignal): Promise<string | undefined> {
  // Without `terminal`, Ctrl+C stays a signal.
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  return answerOn(lines, inert(question), signal);
}

/** Like `ask`, but what is typed does not show. */
export async function askHidden(question: string, signal: AbortSignal): Promise<string | undefined> {
  // With a terminal and no output, readline turns the echo off and draws nothing.
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(inert(question));
  const answer = await answerOn(lines, "", signal);
  process.stderr.write("\n");
  return answer;
}

async function answerOn(lines: Interface, question: string, signal: AbortSignal) {
  const ended = new Promise<undefined>((resolve) => lines.on("close", () => resolve(undefined)));
  const answer = await Promise.race([lines.question(question, { signal }).catch(() => undefined), ended]);
  lines.close();
  return answer?.trim();
}

/** Aborts at the first request to end. Its reason's `cause` names the signal. A second one ends the process as usual. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => controller.abort(new Error("Interrupted.", { cause: signal })));
  return controller.signal;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve()),
  );
}
