import { handOverNote, type Passage } from "@patchbay/engine";
import { windowOf } from "@patchbay/models";
import { isJsonObject } from "@patchbay/system";
import { toUserEntry } from "../history/attachments.ts";
import type { Entry } from "../history/entries.ts";
import { fromApp } from "../prompt/briefing.ts";
import { fitOf, withinBytes } from "./fit.ts";
import type { Run } from "./run.ts";

/** No model is this one, so each provider is sent the calls in a form that it takes. */
const author = { model: "" };

/** Appends what the chat did on other engines as if it had been done here. If it is too much, the next step compacts it. */
export async function catchUp(run: Run): Promise<void> {
  const { turn, choice, history } = run;
  const passages = turn.asWorker ? [] : ((await turn.missed?.({ room: windowOf(choice).window })) ?? []);
  if (passages.length === 0) return;
  const entries: Entry[] = [{ type: "note", text: fromApp([handOverNote]) }];
  for (const passage of passages) entries.push(...(await entriesOf(passage, run)));
  await history.tell({ missed: true }, entries);
}

async function entriesOf(passage: Passage, { turn, choice }: Run): Promise<Entry[]> {
  const { resultBytes } = fitOf(choice);
  switch (passage.type) {
    case "message": {
      const { entry } = await toUserEntry(passage, resultBytes);
      return [{ ...entry, text: turn.mask(entry.text) }];
    }
    case "reply":
      return [{ type: "assistant", author, parts: [{ type: "text", text: passage.text }] }];
    case "note":
      return [{ type: "note", text: fromApp([passage.text]) }];
    case "call": {
      const { name, input, content, isError } = passage;
      const call = {
        type: "call",
        id: "earlier",
        name,
        input: isJsonObject(input) ? input : { input },
      } as const;
      return [
        { type: "assistant", author, parts: [call] },
        { type: "result", callId: call.id, content: withinBytes(content, resultBytes), isError },
      ];
    }
  }
}
