import type { ItemOf } from "@patchbay/contract";
import {
  FilePlus,
  FileText,
  FolderSearch,
  Library,
  ListChecks,
  type LucideIcon,
  Pencil,
  Plug,
  Search,
  SquareTerminal,
  Terminal,
  Wrench,
} from "lucide-react";

interface BuiltIn {
  Icon: LucideIcon;
  /** Before or without success, then after it. */
  verbs: [string, string];
  /** The argument that says most about the call, if not its first. */
  subject?: string;
}

const builtIns = new Map<string, BuiltIn>([
  ["read", { Icon: FileText, verbs: ["Read", "Read"], subject: "path" }],
  ["write", { Icon: FilePlus, verbs: ["Write", "Wrote"], subject: "path" }],
  ["edit", { Icon: Pencil, verbs: ["Edit", "Edited"], subject: "path" }],
  ["shell", { Icon: Terminal, verbs: ["Run", "Ran"], subject: "command" }],
  ["grep", { Icon: Search, verbs: ["Search", "Searched"], subject: "pattern" }],
  ["glob", { Icon: FolderSearch, verbs: ["Find files", "Found files"], subject: "pattern" }],
  ["todo", { Icon: ListChecks, verbs: ["Update to-dos", "Updated to-dos"] }],
  ["job_output", { Icon: SquareTerminal, verbs: ["Read job", "Read job"] }],
  ["job_stop", { Icon: SquareTerminal, verbs: ["Stop job", "Stopped job"] }],
  ["load_tools", { Icon: Plug, verbs: ["Load tools", "Loaded tools"], subject: "query" }],
  ["list_mcp_resources", { Icon: Library, verbs: ["List resources", "Listed resources"], subject: "server" }],
  ["read_mcp_resource", { Icon: Library, verbs: ["Read resource", "Read resource"], subject: "uri" }],
  ["register_mcp_server", { Icon: Plug, verbs: ["Register server", "Registered server"], subject: "name" }],
]);

const SUBJECT_LENGTH = 200;

/** The words of a call's line. Its input is whatever JSON the model wrote. */
export function describeCall({ name, origin, input, status }: ItemOf<"tool">, workspace: string) {
  const values = new Map(typeof input === "object" && input !== null ? Object.entries(input) : []);
  const short = (value: unknown) =>
    typeof value === "string" || typeof value === "number" ? String(value).slice(0, SUBJECT_LENGTH) : "";
  const first = short([...values.values()].find(short));
  if (origin) return { Icon: Wrench, verb: origin.server, subject: `${origin.tool} ${first}`.trim() };

  const builtIn = builtIns.get(name);
  if (!builtIn) return { Icon: Wrench, verb: name, subject: first };
  const subject = builtIn.subject ? short(values.get(builtIn.subject)) : first;
  const inside =
    builtIn.subject === "path" && ["/", "\\"].some((slash) => subject.startsWith(workspace + slash));
  return {
    Icon: builtIn.Icon,
    verb: builtIn.verbs[status === "done" ? 1 : 0],
    subject: inside ? subject.slice(workspace.length + 1) : subject,
  };
}

export function textArgument(input: unknown, name: string): string | undefined {
  const value: unknown = input instanceof Object ? Reflect.get(input, name) : undefined;
  return typeof value === "string" ? value : undefined;
}
