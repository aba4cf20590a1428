import { resolve } from "node:path";
import type { Command, Redirection, SyntaxNode } from "unbash";
import { anyWords, plain, programName, toWord, type Word } from "./words.ts";
import { isAssignment, runByRunner, type Wrapped, withoutHarmless, wrappedBy } from "./wrappers.ts";

/** One thing that a command line does. Each needs its own answer. */
export interface Part {
  text: string;
  /** Leading assignments, the program and its arguments, less what is harmless. Empty if it only redirects. */
  words: Word[];
  /** The same with nothing left out. */
  whole: Word[];
  redirects: { writes: boolean; target: Word }[];
  /** Where it may be when it runs. Absent after a `cd` that cannot be followed. */
  folders: string[] | undefined;
  /** No pattern can vouch for an `unclear` part. One that `hides` may also run a command that cannot be seen. */
  doubt?: "unclear" | "hides";
  /** What it runs in its turn, as `sudo` and `sh -c` do. */
  inner: Part[];
  /** What a package runner is given. */
  launched: Part[];
}

export interface Start {
  folder: string;
  home: string;
  /** PowerShell reads only the plainest commands as bash does. */
  powerShell?: boolean;
}

const limits = { characters: 200_000, parts: 500, nesting: 100, wrappers: 8, folders: 8 };

/** These run nothing themselves, and all that is inside them is visited. */
const structure = new Set<SyntaxNode["type"]>([
  ...(["Statement", "CompoundList", "Pipeline", "Time", "Negation", "Subshell", "BraceGroup"] as const),
  ...(["If", "Elif", "Case", "CaseItem", "Redirect", "FileDescriptor", "HereString", "HereDoc"] as const),
  ...([
    "HereDocDelimiter",
    "HereDocBody",
    "Word",
    "Literal",
    "Glob",
    "SingleQuoted",
    "DoubleQuoted",
  ] as const),
  ...(["AnsiCQuoted", "LocaleString", "SimpleExpansion", "BraceExpansion", "Remove", "Replace"] as const),
  ...(["CaseModification", "ProcessSubstitution", "CommandExpansion", "Assignment", "Default"] as const),
  ...(["ParameterExpansion", "Script", "For", "While", "Redirected", "AndOr", "Command"] as const),
]);

/** A script's own variable, which no program reads. */
const isLocal = (name: string) => /^[a-z][a-z\d_]*$/.test(name) && !/path|proxy|^npm_/.test(name);

/** Arithmetic, subscripts and indirection evaluate a variable's text, which can hold a command. */
function isUnderstood(node: SyntaxNode): boolean {
  if (node.type === "ParameterExpansion") return !node.index && node.prefix !== "!";
  if (node.type === "Default") return !node.operator.endsWith("=");
  if (node.type === "Assignment") return !node.index;
  if (node.type === "For") return isLocal(node.name.text);
  return structure.has(node.type);
}

function isUnread(node: SyntaxNode): boolean {
  if (node.type === "Script") return Boolean(node.errors?.length);
  return (node.type === "CommandExpansion" || node.type === "ProcessSubstitution") && !node.script;
}

function filesOf(redirections: readonly Redirection[]): Part["redirects"] {
  return redirections.flatMap((each) => {
    if (each.type !== "Redirect") return [];
    const target = each.target ? toWord(each.target) : anyWords;
    const harmless = each.operator.endsWith("&") ? /^(\d+|-|\/dev\/null)$/ : /^\/dev\/(null|stdout|stderr)$/;
    if (target.kind === "plain" && harmless.test(target.text)) return [];
    if (each.operator === "<>") return [true, false].map((writes) => ({ writes, target }));
    return { writes: each.operator.includes(">"), target };
  });
}

function inputOf({ redirects }: Command): string | undefined {
  const last = redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (last?.type === "HereDoc") return last.body.parts ? undefined : last.body.text;
  const word = last?.type === "HereString" && last.target ? toWord(last.target) : undefined;
  return word?.kind === "plain" ? word.text : undefined;
}

const wordsOf = ({ prefix, name, args }: Command): Word[] =>
  [...prefix.filter((each) => each.type === "Assignment"), ...(name ? [name] : []), ...args].map((each) => {
    if (each.type === "Word") return toWord(each);
    const value = each.value.type === "Word" ? toWord(each.value) : anyWords;
    const start = `${each.name}${each.append ? "+" : ""}=`;
    const [first = "", ...rest] = value.pieces;
    const kind = value.kind === "plain" ? "plain" : "unknown";
    return { kind, text: start + value.text, pieces: [start + first, ...rest] };
  });

/** From the program on. */
export function invocation(words: Word[]): Word[] {
  const start = words.findIndex((word) => !isAssignment(word));
  return start < 0 ? [] : words.slice(start);
}

export const flattened = (parts: Part[]): Part[] =>
  parts.flatMap((part) => [part, ...flattened([...part.inner, ...part.launched])]);

/** Every command that a line can run, wherever in it that stands. The parser is loaded at the first call. */
export async function partsOf(line: string, start: Start): Promise<Part[]> {
  const { parse, forEachChild } = await import("unbash");
  let folders: Part["folders"] = [start.folder];
  /** Where the latest command led, if it was a `cd` and worked. */
  let arrived: Part["folders"];
  let moves = 0;
  let count = 0;

  function part(text: string, rest: Partial<Part> = {}): Part {
    if (++count > limits.parts) throw new RangeError("Too many commands");
    return { text, words: [], whole: [], redirects: [], folders, inner: [], launched: [], ...rest };
  }

  function mayBeIn(...lists: Part["folders"][]): void {
    const all = [...new Set(lists.flat())];
    folders = all.length <= limits.folders && all.every((each) => each !== undefined) ? all : undefined;
  }

  function follow([program, target, ...more]: Word[]): void {
    arrived = undefined;
    if (!/^(cd|pushd|popd)$/.test(program?.text ?? "")) return;
    moves++;
    if (program?.text === "cd" && target?.kind === "plain" && !/^-/.test(target.text) && more.length === 0) {
      const way = target.fromHome ? start.home + target.text.slice(1) : target.text;
      arrived = folders?.map((folder) => resolve(folder, way));
    }
    mayBeIn(folders, arrived);
  }

  function command(text: string, whole: Word[], depth: number, input?: string): Part {
    const words = withoutHarmless(whole);
    const called = invocation(words);
    const made = part(text, { words, whole });
    const [program, ...args] = called;
    follow(called);
    if (!program) return made;
    const unnamed =
      program.kind === "unknown" ? !program.pieces.at(-1)?.includes("/") : program.kind !== "plain";
    if (unnamed || depth > limits.wrappers) return { ...made, doubt: "hides" };

    const within = (inner: Word[]) =>
      command(inner.map((each) => each.text).join(" "), inner, depth + 1, input);
    function unwrap(each: Wrapped): Part | Part[] {
      if ("words" in each) return within(each.words);
      return each.script === undefined ? part(text, { doubt: "hides" }) : script(each.script, depth + 1);
    }
    const inner = wrappedBy(called, input).flatMap(unwrap);
    const launched = runByRunner(called, input).flatMap(unwrap);
    // An interpreter with no file to run takes its program from the input.
    const runsInput =
      /^(node|python[\d.]*|ruby|perl|php)$/.test(programName(program.text)) && (args[0]?.text ?? "-") === "-";
    const doubt = runsInput || program.kind !== "plain" ? "unclear" : undefined;
    return { ...made, doubt, inner, launched };
  }

  function script(whole: string, depth: number): Part[] {
    const parts: Part[] = [];
    function visit(node: SyntaxNode, outer: string, doubted: boolean, level: number): void {
      if (level > limits.nesting) throw new RangeError("Nested too deeply");
      const source = node.type === "Script" ? (node.source ?? outer) : outer;
      const text = () => source.slice(node.pos, node.end);
      const unclear = !doubted && !isUnderstood(node);
      const children = () =>
        forEachChild(node, (child) => visit(child, source, doubted || unclear, level + 1));
      if (isUnread(node)) parts.push(part(text() || whole, { doubt: "hides" }));
      else if (unclear) parts.push(part(text(), { doubt: "unclear" }));

      if (node.type === "Command") {
        children();
        const made = command(text(), wordsOf(node), depth, inputOf(node));
        const setsOwn = !node.name && made.words.every((word) => isLocal(word.text.split("=")[0] ?? ""));
        const redirects = filesOf(node.redirects);
        if (!setsOwn || redirects.length > 0)
          parts.push({ ...made, redirects, ...(setsOwn && { words: [] }) });
      } else if (node.type === "AndOr") {
        const seen = [folders];
        node.commands.forEach((each, at) => {
          visit(each, source, doubted, level + 1);
          seen.push(folders);
          const onlyIfItWorked = node.operators.slice(0, at + 1).every((operator) => operator === "&&");
          if (!onlyIfItWorked) mayBeIn(...seen);
          else if (each.type === "Command" && each.name?.text === "cd" && arrived) folders = arrived;
        });
        mayBeIn(...seen);
      } else if (node.type === "Redirected") {
        const redirects = filesOf(node.redirects);
        if (redirects.length > 0) parts.push(part(text(), { redirects }));
        children();
      } else {
        const before = moves;
        children();
        // Each round starts where the last ended.
        if (moves > before && (node.type === "For" || node.type === "While"))
          parts.push(part(text(), { doubt: "unclear" }));
      }
    }
    visit(parse(whole), whole, false, 0);
    return parts;
  }

  const unread: Part = { ...part(line), words: [plain("")], doubt: "hides" };
  if (line.length > limits.characters || line.includes("\0")) return [unread];
  try {
    const parts = script(line, 0);
    const alike =
      !start.powerShell || /^[\w ./:=;&|-]*$/.test(line.replace(/(?<= )"[\w .,:/-]+"(?= |$)/g, ""));
    return alike ? parts : [...parts, { ...unread, doubt: "unclear" }];
  } catch (error) {
    // The stack's own limit is one too.
    if (error instanceof RangeError) return [unread];
    throw error;
  }
}
