import { type Hook, type HookEvent, hookEvents, type Phrase, phrase, phraseOf } from "@patchbay/contract";
import { isJsonObject, type JsonObject } from "@patchbay/system";
import { objectOr } from "../discovery/found.ts";
import { asChoice, asNumber } from "../disk/lenient.ts";
import { foldKeys, textIn } from "./front-matter.ts";
import { labelOf } from "./hook-names.ts";
import { runsOf } from "./runs.ts";
import { leave, partOn, type Reading, type Shelf } from "./shelf.ts";

const mostHooks = 200;
const longestCommand = 16 * 1024;

/** Why the tool itself does not run the handler at `position`, which is `EVENT:GROUP:HANDLER`. */
export type HookOff = (position: string) => Phrase | undefined;

/** `section` is what a file has under "hooks", in the shape that Claude Code and Codex share. */
export async function readHooks(
  reading: Reading,
  shelf: Shelf,
  file: string,
  section: unknown,
  off?: HookOff,
): Promise<void> {
  if (section == null) return;
  if (!isJsonObject(section))
    return leave(reading, shelf, file, phrase('"hooks" must hold lists of hooks by event'));
  const handlers = handlersIn(section);
  if (handlers.length > mostHooks) leave(reading, shelf, file, phrase("only its first 200 hooks are read"));

  for (const { written, matcher, handler, position } of handlers.slice(0, mostHooks)) {
    const event = asChoice(written, hookEvents);
    const type = textIn(handler.type)?.toLowerCase() ?? "command";
    const label =
      type === "command" ? labelOf(commandIn(handler).slice(0, longestCommand), argsIn(handler)) : type;
    const name = `${event ?? written}/${label}`;
    const unused = off?.(position) ?? whyUnused(written, type, handler);
    if (unused) leave(reading, shelf, file, unused, partOn(shelf, name, file).name);
    else if (event) {
      const hook = hookOf(shelf, file, name, event, matcher, handler);
      const checked = await hookRuns(reading, hook).then(
        (runs) => ({ runs }),
        (error: unknown) => ({ problem: phraseOf(error) }),
      );
      reading.library.hooks.push({ ...hook, ...checked });
    }
  }
}

function handlersIn(section: JsonObject) {
  return Object.entries(section).flatMap(([written, groups]) =>
    [groups ?? []].flat().flatMap((each, groupIndex) => {
      const group = foldKeys(objectOr(each));
      // A handler that stands where its group should is taken as a group of one.
      return [group.hooks ?? each].flat().map((handler: unknown, index) => ({
        written,
        matcher: group.matcher,
        handler: typeof handler === "string" ? { command: handler } : foldKeys(objectOr(handler)),
        position: `${written}:${groupIndex}:${index}`,
      }));
    }),
  );
}

function whyUnused(event: string, type: string, handler: JsonObject): Phrase | undefined {
  if (!asChoice(event, hookEvents)) return phrase("Patchbay has no {event} event", { event });
  if (type !== "command")
    return phrase('Patchbay runs only hooks of the type "command", not "{type}"', { type });
  return handler.if ? phrase('Patchbay cannot check its "if"') : undefined;
}

const commandIn = ({ command }: JsonObject) => (typeof command === "string" ? command.trim() : "");
const argsIn = ({ args }: JsonObject) =>
  Array.isArray(args) ? args.map((each) => (typeof each === "object" ? "" : String(each))) : undefined;

function hookOf(
  shelf: Shelf,
  file: string,
  name: string,
  event: HookEvent,
  written: unknown,
  handler: JsonObject,
): Hook {
  const matcher =
    [written]
      .flat()
      .flatMap((each) => textIn(each) ?? [])
      .join("|") || undefined;
  const command = commandIn(handler);
  const args = argsIn(handler);
  const seconds = asNumber(handler.timeout ?? handler.timeoutsec) ?? 0;
  const line = [command, ...(args ?? [])].join(" ");
  return {
    ...partOn(shelf, name, file),
    description: line.slice(0, 300).toWellFormed(),
    event,
    matcher,
    command,
    args,
    powerShell: textIn(handler.shell)?.toLowerCase() === "powershell" || undefined,
    timeoutMs: seconds > 0 ? Math.ceil(Math.min(seconds, 86_400) * 1000) : undefined,
    env: shelf.variables,
    problem: commandProblem(command, line) ?? matcherProblem(written, matcher),
  };
}

function commandProblem(command: string, line: string): Phrase | undefined {
  if (!command) return phrase('it needs a "command"');
  return line.length > longestCommand ? phrase("its command is longer than 16 kB") : undefined;
}

function matcherProblem(written: unknown, matcher = "*"): Phrase | undefined {
  if (isJsonObject(written)) return phrase('its "matcher" must be text');
  try {
    if (matcher !== "*") new RegExp(matcher);
    return undefined;
  } catch {
    return phrase("its matcher, {matcher}, is not a valid regular expression", { matcher });
  }
}

async function hookRuns({ look, repository }: Reading, hook: Hook) {
  const { source, scope, plugin, event, matcher, command, args, env, problem } = hook;
  if (scope !== "project" || !repository || problem) return undefined;
  const words = (args ?? []).map((each) => (/^[\w./-]+$/.test(each) ? each : JSON.stringify(each)));
  return runsOf(look, {
    identity: ["hook", source, plugin, event, matcher, args],
    lines: [[command, ...words].join(" ")],
    commands: [command, ...words],
    variables: env,
    repository: repository.root,
    folders: [repository.workspace, env.CLAUDE_PROJECT_DIR ?? repository.root],
  });
}
