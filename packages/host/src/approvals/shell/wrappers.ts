import { anyWords, isKnown, isOption, plain, programName, type Word } from "./words.ts";

/** What a command runs in its turn: a command, or a script. An absent script cannot be seen. */
export type Wrapped = { words: Word[] } | { script: string | undefined };

interface Wrapper {
  /** Its options that take the next word. */
  valued?: string;
  /** How many words of its own come before the command. */
  operands?: number;
}

const wrappers = new Map<string, Wrapper>([
  ["env", { valued: "-u -C -P -a --unset --chdir --argv0" }],
  ["sudo", { valued: "-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir --chroot" }],
  ["doas", { valued: "-u -C" }],
  [
    "xargs",
    { valued: "-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars" },
  ],
  ["timeout", { valued: "-k -s --kill-after --signal", operands: 1 }],
  ["nice", { valued: "-n --adjustment" }],
  ["ionice", { valued: "-c -n --class --classdata" }],
  ["stdbuf", { valued: "-i -o -e --input --output --error" }],
  ["time", { valued: "-f -o --format --output" }],
  ["exec", { valued: "-a" }],
  ["watch", { valued: "-n --interval" }],
  ["strace", { valued: "-e -o -p -s" }],
  ["flock", { valued: "-w -E --timeout", operands: 1 }],
  ...["chroot", "taskset", "chrt"].map((name) => [name, { operands: 1 }] as const),
  ...["command", "builtin", "nohup", "setsid", "busybox", "caffeinate", "unbuffer", "parallel"].map(
    (name) => [name, {}] as const,
  ),
]);

/** These run a package's program. A rule for one of them says as much, so only a deny or ask rule looks inside. */
const runners = /^(npx|bunx|pnpx|uvx|(npm|pnpm|yarn|bundle) exec|(pnpm|yarn) dlx|(uv|poetry|pipenv) run)$/;
const shells = /^((ba|da|z|k|a|fi)?sh|su)$/;

export const isAssignment = ({ pieces: [start = ""] }: Word) => /^[A-Za-z_]\w*\+?=/.test(start);

function afterOptions(args: Word[], { valued = "", operands = 0 }: Wrapper): Word[] {
  const takesNext = valued.split(" ");
  let at = 0;
  for (let word = args[0]; word && (isOption(word) || word.text === "-"); word = args[at]) {
    const { text } = word;
    // In `-Eu root` the last letter takes the word, and in `-uroot` none does.
    const first = [...text.slice(1)].findIndex((letter) => takesNext.includes(`-${letter}`));
    const takes = text.startsWith("--") ? takesNext.includes(text) : first >= 0 && first === text.length - 2;
    at += takes ? 2 : 1;
    if (text === "--") break;
  }
  const own = args.slice(0, at + operands);
  return own.some(({ kind }) => kind === "splits") ? [anyWords] : args.slice(at + operands);
}

const asScript = (words: Word[]): Wrapped => ({
  script: words.every(isKnown) ? words.map(({ text }) => text).join(" ") : undefined,
});

/** `input` is the text of a here-document or here-string. */
export function wrappedBy([program, ...args]: Word[], input: string | undefined): Wrapped[] {
  const name = programName(program?.text ?? "");
  const has = (pattern: RegExp) => args.findIndex(({ text }) => pattern.test(text));
  if (name === "eval") return [asScript(args)];
  if (name === "trap" || name === "alias")
    return args.map((word) => asScript([{ ...word, text: word.text.replace(/^[\w-]+=/, "") }]));
  if (name === "find") return executedByFind(args);
  if (name === "git") return has(/^(--config-env=)?alias\.[^=]*=/i) < 0 ? [] : [{ script: undefined }];
  if (shells.test(name) || name === "source" || name === ".") {
    const flag = has(/^(-[a-z]*c[a-z]*|--command)$/i);
    const [first] = afterOptions(args.slice(flag + 1), { valued: "-o -O" });
    if (flag >= 0) return first ? [asScript([first])] : [];
    if (has(/^--(version|help)$/) >= 0) return [];
    if (!first || has(/^(-[a-z]*s[a-z]*|\/dev\/stdin)$/) >= 0) return [{ script: input }];
    return first.text.startsWith("<(") ? [{ script: undefined }] : [];
  }

  const wrapper = wrappers.get(name);
  if (!wrapper || (name === "command" && /^-[vV]$/.test(args[0]?.text ?? ""))) return [];
  const words = afterOptions(args, wrapper);
  const own = args.slice(0, args.length - words.length);
  if (name === "env" && own.some(({ text }) => /^(-[a-z0]*S|--split)/.test(text)))
    return [
      asScript(
        args.map((word) => ({ ...word, text: word.text.replace(/^(-[a-z0]*S|--split[a-z-]*=?)/, "") })),
      ),
    ];
  if (words.length === 0) return [];
  if (name === "watch") return [asScript(words)];
  if (name === "flock" && words[0]?.text === "-c") return [asScript(words.slice(1))];
  if (name !== "xargs" && name !== "parallel") return [{ words }];
  const at = own.findIndex(({ text }) => text.startsWith("-I"));
  const mark = own[at]?.text.slice(2) || (at < 0 ? "{}" : (own[at + 1]?.text ?? "{}"));
  const filled = (word: Word): Word =>
    word.text.includes(mark) ? { kind: "unknown", text: word.text, pieces: word.text.split(mark) } : word;
  // A script around the mark is still worth reading.
  return [{ words: [...words.map((word) => (/\s/.test(word.text) ? word : filled(word))), anyWords] }];
}

function executedByFind(args: Word[]): Wrapped[] {
  const found: Word[][] = [];
  let open: Word[] | undefined;
  for (const word of args) {
    if (word.text === ";" || (word.text === "+" && open?.at(-1)?.text === "{}")) open = undefined;
    else if (open) open.push(open.length === 0 && word.text === "{}" ? anyWords : word);
    else if (/^-(exec|ok)(dir)?$/.test(word.text)) {
      open = [];
      found.push(open);
    }
  }
  return found.map((words) => ({ words }));
}

/** What `npx` or the like is given, or one of Windows' shells, whose scripts are read as if they were bash's. */
export function runByRunner([program = plain(""), ...args]: Word[], input: string | undefined): Wrapped[] {
  const name = programName(program.text);
  if (name === "pwsh" || name === "powershell") return runByPowerShell(args, input);
  if (name === "cmd") {
    const flag = args.findIndex(({ text }) => /^\/\/?[ck]$/i.test(text));
    return [flag < 0 ? { script: input } : asScript(args.slice(flag + 1))];
  }
  const rest = runners.test(name) ? args : runners.test(`${name} ${args[0]?.text}`) ? args.slice(1) : [];
  const words = afterOptions(rest, { valued: "-p --package --with --from" });
  const own = rest.slice(0, rest.length - words.length);
  const call = own.find(({ text }) => /^(-c|--call|--shell-mode)$|^--call=/.test(text));
  if (call?.text.includes("=")) return [asScript([{ ...call, text: call.text.slice("--call=".length) }])];
  return words.length === 0 ? [] : [call ? asScript(words) : { words }];
}

/** Its options can be shortened to any beginning, and end at the script or the file. */
function runByPowerShell(args: Word[], input: string | undefined): Wrapped[] {
  const takesNext = /^-(ep|if|(ex|v|w|o|inp|conf|set)[a-z]*)$/i;
  for (const [at, { text }] of args.entries()) {
    if (takesNext.test(args[at - 1]?.text ?? "")) continue;
    if (/^-(e|ec|en[a-z]*)$/i.test(text)) return [{ script: undefined }];
    if (/^-(f|fi|file)$/i.test(text) && args[at + 1]?.text !== "-") return [];
    if (/^--?(v|version|h|help)$/i.test(text) && args.length === 1) return [];
    if (!text.startsWith("-")) return [asScript(args.slice(at))];
  }
  return [{ script: input }];
}

const harmlessVariables =
  /^(CI|NODE_ENV|DEBUG|NO_COLOR|FORCE_COLOR|LANG|LC_ALL|TZ|RUST_BACKTRACE|RUST_LOG|PYTHONUNBUFFERED|CGO_ENABLED)=[\w.,:*-]*$/;

/** Without what changes neither what runs nor what it can reach, such as `CI=1` and `timeout 60`. */
export function withoutHarmless(words: Word[]): Word[] {
  let at = 0;
  for (;;) {
    const [first = "", second = ""] = words
      .slice(at, at + 2)
      .map((word) => (word.kind === "plain" ? word.text : ""));
    if (harmlessVariables.test(first) || (first === "env" && harmlessVariables.test(second))) at += 1;
    else if (first === "timeout" && /^[\d.]+[smh]?$/.test(second)) at += 2;
    else if (first === "nice" && /^\w/.test(second)) at += 1;
    else return words.slice(at);
  }
}
