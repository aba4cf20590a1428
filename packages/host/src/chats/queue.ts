import { PatchbayError } from "@patchbay/contract";
import { type Message, messageItem } from "./message.ts";
import type { Transcript } from "./transcript.ts";

type Waiting = Message & { steer: boolean };

/** A command begins a turn of its own, so it cannot join one. */
const isCommand = (text: string) => /^\s*\/(compact(\s|$)|mcp:)/.test(text);

export const alreadySent = () => new PatchbayError("CONFLICT", "That message has already been sent.");

/** The messages that wait behind a running turn. Each change is stored before it takes effect. */
export class Queue {
  readonly #transcript: Transcript;
  readonly #waiting = new Map<string, Waiting>();

  constructor(transcript: Transcript) {
    this.#transcript = transcript;
  }

  has(id: string): boolean {
    return this.#waiting.has(id);
  }

  async add(message: Message, asSteering: boolean): Promise<void> {
    const steer = asSteering && !isCommand(message.text);
    await this.#transcript.put(message.id, {
      ...messageItem(message),
      delivery: steer ? "steering" : "queued",
    });
    this.#waiting.set(message.id, { ...message, steer });
  }

  revise(id: string, change: { text?: string; steer?: boolean }): Promise<void> {
    const message = this.#waiting.get(id);
    if (!message) throw alreadySent();
    return this.add({ ...message, text: change.text ?? message.text }, change.steer ?? message.steer);
  }

  forget(id: string): void {
    this.#waiting.delete(id);
  }

  clear(): void {
    this.#waiting.clear();
  }

  /** The message for the next turn. One that was meant to steer and came too late goes first. */
  shift(): Message | undefined {
    const all = [...this.#waiting.values()];
    const next = all.find((message) => message.steer) ?? all[0];
    if (next) this.forget(next.id);
    return next;
  }

  /** Moves the steering messages into the running turn. */
  async takeSteering(): Promise<Message[]> {
    const steering = [...this.#waiting.values()].filter((message) => message.steer);
    for (const message of steering) {
      await this.#transcript.put(message.id, { ...messageItem(message), steered: true }, { last: true });
      this.forget(message.id);
    }
    return steering;
  }
}
