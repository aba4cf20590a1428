import {
  diffText,
  type FileDiff,
  hookLine,
  type Item,
  type ItemOf,
  placeName,
  TodoList,
} from "@patchbay/contract";
import type { AgentRow } from "@patchbay/store";
import { isJsonObject, type Mask } from "@patchbay/system";
import filenamify from "filenamify";

/**
 * The conversation, with a line for each call and the edits' diffs. Results and servers' arguments stay out,
 * since that is where tokens and other people's data turn up; known secrets are masked in what is left.
 */
export function exportChat(row: AgentRow, items: Item[], mask: Mask) {
  const about = `${code(row.workspace)} · ${code(row.model)} · ${row.createdAt.toISOString().slice(0, 10)}`;
  // Before the text is escaped, after which a secret would not be recognized.
  const title = mask.text(row.title);
  const blocks = items.filter((item) => !item.parentId).flatMap((item) => blocksOf(mask.value(item)));
  return {
    filename: `${filenamify(title, { replacement: "-", maxLength: 60 })}.md`,
    markdown: `${[`# ${plain(title)}`, about, ...blocks].join("\n\n")}\n`,
  };
}

function blocksOf(item: Item): string[] {
  switch (item.kind) {
    case "user": {
      if (item.delivery) return [];
      const attached = (item.attachments ?? []).map(({ name }) => `Attached: ${code(name)}`);
      return ["## You", quoted(plain(item.text)), ...attached, "## Agent"];
    }
    case "assistant":
      return [item.text];
    case "tool":
      return callBlocks(item);
    case "elicitation":
      if (item.request.mode !== "questions") return [];
      return item.request.questions.flatMap(({ question }, index) => [
        plain(question),
        quoted(plain(item.answers?.[index]?.join(", ") ?? "(not answered)")),
      ]);
    case "job":
      return [`- In the background: ${code(item.command)} (${item.status})`];
    case "compaction":
      return item.status === "done" ? ["*The conversation so far was summarized for the model.*"] : [];
    case "hook":
      return [quoted(plain(hookLine(item)))];
    case "notice":
      return [quoted(plain(item.text))];
    case "review":
      return [
        `*Review by ${plain(item.reviewer)} (${item.status})*`,
        ...item.findings.map((each) =>
          quoted([each.path && code(placeName(each)), plain(each.text)].join(" ").trim()),
        ),
      ];
    case "turn-end":
      if (item.left) return ["*Some of this turn's changes were undone.*"];
      if (item.undone) return ["*This turn's changes were undone.*"];
      return item.outcome === "done" ? [] : [`*Turn ${item.outcome}.*`];
    case "reasoning":
    case "retry":
      return [];
    default:
      return item satisfies never;
  }
}

function callBlocks({ name, origin, view, input, status, diff, changes = [] }: ItemOf<"tool">): string[] {
  const ending = status === "done" ? "" : ` (${status})`;
  if (origin) return [`- ${code(origin.tool)} on ${code(origin.server)}${ending}`];
  const todos = view?.action === "set-todos" && TodoList.safeParse(input).data?.items;
  if (todos)
    return [todos.map((todo) => `- [${todo.status === "done" ? "x" : " "}] ${plain(todo.text)}`).join("\n")];

  const argument = (key?: string) => (key && isJsonObject(input) ? input[key] : undefined);
  const subject = argument(view?.subject) ?? (view?.action === "delegate" ? argument(view.body) : diff?.path);
  const words = [name, view?.action === "delegate" && argument("subagent"), subject];
  const line = `- ${words.flatMap((word) => (typeof word === "string" ? code(word) : [])).join(" ")}${ending}`;
  if (diff && status === "done") return [line, diffBlock(diff)];
  return [line, ...changes.flatMap((file) => [`${code(file.path)} (${file.status})`, diffBlock(file)])];
}

function diffBlock(diff: FileDiff): string {
  const text = diffText(diff);
  const fence = backticksFor(text).padEnd(3, "`");
  return `${fence}diff\n${text}\n${fence}`;
}

function code(text: string): string {
  const ticks = backticksFor(text);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${text.replace(/\s*[\r\n]\s*/g, " ")}${padding}${ticks}`;
}

/** One more than the longest run inside, so that the text cannot close its own span or fence. */
const backticksFor = (text: string) =>
  "`".repeat(1 + (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0));

/** What a person typed is text, and must not turn into markup. */
const plain = (text: string) => text.replace(/[\\`*_[\]<&~#]/g, "\\$&");

const quoted = (text: string) => text.replace(/^/gm, "> ");
