import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@patchbay/contract";
import type { CallContext, ToolCall, ToolResult } from "@patchbay/engine";

type Work = (context: CallContext) => Promise<ToolResult>;

/** With no one to answer, as in a script, every question is denied and the turn would never end. */
const mostDenials = 3;

/** Notices a model going round in a circle. A call whose result changes, as a job's output does, is getting somewhere. */
export class Repeats {
  #call: ToolCall | undefined;
  /** Those of the same call since the person was last asked. One that is still running has no outcome. */
  #made: { outcome?: unknown }[] = [];
  #denials = 0;

  /** Why the turn must end, if it must. */
  get stuck(): string | undefined {
    if (this.#denials < mostDenials) return undefined;
    return `The model kept making the same ${this.#call?.name} call after it was denied. Tell it what to do instead, or choose another model.`;
  }

  /** Takes each call in the model's order. The third alike, after two with one result, asks before it works. */
  guard(call: ToolCall, work: Work): Work {
    if (!isDeepStrictEqual(call, this.#call)) {
      this.#call = call;
      this.#made = [];
      this.#denials = 0;
    }
    const made = this.#made;
    const [first, second] = made.slice(-2);
    if (first && second && isDeepStrictEqual(first.outcome, second.outcome))
      return async (context) => {
        this.#denials++;
        await context.authorize({ kind: "repeat", name: call.name, input: call.input });
        this.#denials = 0;
        made.length = 0;
        return work(context);
      };

    const record: { outcome?: unknown } = {};
    made.push(record);
    return async (context) => {
      try {
        const result = await work(context);
        record.outcome = result.content;
        return result;
      } catch (error) {
        record.outcome = messageOf(error);
        throw error;
      }
    };
  }
}
