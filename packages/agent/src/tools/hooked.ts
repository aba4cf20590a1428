import { type HookedCall, hookedAsIs, type Tool, type ToolUse } from "@patchbay/engine";
import { isJsonObject } from "@patchbay/system";
import { patchUses } from "./patch/uses.ts";
import { asOnDisk, type Place } from "./paths.ts";

type Arguments = ToolUse["tool_input"];

/** A tool as Claude Code has it, which is what people's scripts expect. */
interface Counterpart {
  name: string;
  /** Its name for each of our arguments that it has too. Ours take its names as aliases. */
  names?: Record<string, string>;
  /** Arguments whose values differ, in its words. */
  values?(input: Arguments): Arguments;
}

const same = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name]));
const modes: Arguments = { lines: "content", files: "files_with_matches" };
const statuses: Arguments = { doing: "in_progress", done: "completed" };
const listOf = (value: unknown) => (Array.isArray(value) ? value.filter(isJsonObject) : []);

const counterparts = new Map(
  Object.entries<Counterpart>({
    read: { name: "Read", names: { path: "file_path", ...same("offset", "limit") } },
    write: { name: "Write", names: { path: "file_path", ...same("content") } },
    edit: {
      name: "Edit",
      names: { path: "file_path", old_text: "old_string", new_text: "new_string", ...same("replace_all") },
      values: severalEdits,
    },
    shell: {
      name: "Bash",
      names: {
        ...same("command"),
        timeout_seconds: "timeout",
        background: "run_in_background",
        outside_sandbox: "dangerouslyDisableSandbox",
      },
      values: ({ timeout_seconds: seconds }) => ({ timeout: seconds && Number(seconds) * 1000 }),
    },
    grep: {
      name: "Grep",
      names: {
        ...same("pattern", "path", "glob", "type", "multiline"),
        ignore_case: "-i",
        context: "-C",
        mode: "output_mode",
      },
      values: ({ mode }) => ({ output_mode: modes[String(mode)] ?? mode }),
    },
    glob: { name: "Glob", names: same("pattern", "path") },
    task: {
      name: "Task",
      names: { subagent: "subagent_type", ...same("prompt", "description") },
      values: ({ subagent = "general-purpose" }) => ({ subagent_type: subagent }),
    },
    skill: { name: "Skill", names: { name: "skill", ...same("args") } },
    todo: {
      name: "TodoWrite",
      names: { items: "todos" },
      values: ({ items }) => ({
        todos: listOf(items).map(({ text, status }) => ({
          content: text,
          status: statuses[String(status)] ?? status,
        })),
      }),
    },
    ask: { name: "AskUserQuestion" },
    web_fetch: { name: "WebFetch" },
    web_search: { name: "WebSearch" },
  }),
);

/** A guard reads `new_string`, so that holds the text of them all. */
function severalEdits({ old_text, new_text, edits }: Arguments): Arguments {
  if (listOf(edits).length === 0) return {};
  const all = [...(old_text ? [{ old_text, new_text }] : []), ...listOf(edits)];
  const joined = (key: "old_text" | "new_text") => all.map((edit) => edit[key]).join("\n");
  return {
    old_string: joined("old_text"),
    new_string: joined("new_text"),
    edits: listOf(edits).map(({ old_text, new_text, ...rest }) => ({
      old_string: old_text,
      new_string: new_text,
      ...rest,
    })),
  };
}

/** How hooks see a call of a built-in tool: as the tool will take it, however the model spelled it. */
export function hookedCall(place: Place, tool: Tool, given: unknown): HookedCall | undefined {
  const input = tool.meant ? tool.meant(given) : given;
  // The tool refuses it by itself.
  if (!isJsonObject(input)) return undefined;
  const absolute = (path: string) => asOnDisk(place, path);
  if (tool.view?.action === "patch")
    return { uses: () => patchUses(String(input.input), absolute), revise: () => refuse("a patch") };
  const counterpart = counterparts.get(tool.name);
  if (!counterpart?.names) return hookedAsIs(counterpart?.name ?? tool.name, input);

  const { name, names, values } = counterpart;
  return {
    async uses() {
      const located = typeof input.path === "string" ? { ...input, path: await absolute(input.path) } : input;
      const renamed = Object.entries(located).map(([key, value]) => [names[key] ?? key, value]);
      const all = Object.entries({ ...Object.fromEntries(renamed), ...values?.(input) });
      return [{ tool_name: name, tool_input: Object.fromEntries(all.filter(([, is]) => is !== undefined)) }];
    },
    revise(updated) {
      if (listOf(input.edits).length > 0) refuse("several edits at once");
      // A script cannot mean to drop what it has never heard of, such as the folder that a command runs in.
      const oursAlone = Object.entries(input).filter(([key]) => !(key in names));
      return { ...Object.fromEntries(oursAlone), ...updated };
    },
  };
}

function refuse(what: string): never {
  throw new Error(
    `That cannot be done to ${what}. Make each change with a call of its own to edit or write.`,
  );
}
