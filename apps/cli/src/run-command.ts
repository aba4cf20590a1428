import { Effort, Permission } from "@patchbay/contract";
import { Argument, InvalidArgumentError, Option } from "commander";
import { ruleProblem } from "./grant-file.ts";
import { count, parse, program, repeated } from "./program.ts";
import { run } from "./run.ts";

function dollars(text: string): number {
  if (/^\d{0,9}\.?\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give US dollars as a number above 0, such as 0.50.");
}

function rule(text: string, earlier?: string[]): string[] {
  const problem = ruleProblem(text);
  if (problem) throw new InvalidArgumentError(problem);
  return repeated(text.trim(), earlier);
}

export function addRun(): void {
  program
    .command("run")
    .description("run one turn and print the reply")
    .argument("[prompt]", 'the message, to which piped input is added; "-" for standard input alone')
    .addArgument(new Argument("[-]", "wait for piped input, however late it begins").choices(["-"]))
    .option("--workspace <folder>", "the folder to work in (default: the current one)")
    .option("--model <provider/model>", "the model (default: the one in settings)")
    .option(
      "--engine <engine>",
      'what runs the turn, from "patchbay engines list"; an earlier chat moves to it',
    )
    .addOption(
      new Option("--permission <level>", "what goes ahead unasked (default: ask)").choices(
        Permission.options,
      ),
    )
    .option("--preset <name>", "saved choices of servers and tools (default: the project's)")
    .option(
      "--only <names>",
      "the only servers or capability ids that this chat has, separated by commas",
      repeated,
    )
    .option("--without <names>", "servers or capability ids to switch off, separated by commas", repeated)
    .option("--allow <rule>", 'let this go ahead unasked, such as "Bash(pnpm test *)"; repeatable', rule)
    .addOption(
      new Option("--grant <file>", "offer and allow only what this file names, and never ask").conflicts([
        "permission",
        "only",
      ]),
    )
    .addOption(new Option("--effort <level>", "how hard the model thinks").choices(Effort.options))
    .option("--max-steps <number>", "stop after this many requests to a model, workers' included", count)
    .option("--max-cost <dollars>", "stop once the turn has cost this many US dollars", dollars)
    .option("--resume <id>", "go on with an earlier chat")
    .addOption(new Option("--continue", "go on with this folder's latest chat").conflicts("resume"))
    .addOption(
      new Option("--pick-up <id>", 'go on with a conversation that "patchbay saved" lists').conflicts([
        "resume",
        "continue",
        "worktree",
        "base",
      ]),
    )
    .addOption(
      new Option("--worktree", "work in a new git worktree, on its own branch").conflicts([
        "resume",
        "continue",
      ]),
    )
    .addOption(
      new Option("--base <branch>", "what a new worktree starts from (default: the current commit)")
        .implies({ worktree: true })
        .conflicts(["resume", "continue"]),
    )
    .option("--stream", "print JSON lines as the turn goes, the last of which is the result")
    .option("--json", "print the agent, the outcome, the reply and the turn's items as JSON")
    .addHelpText("after", "\nExit codes: 0 done, 1 failed or cut short, 2 wrong usage, 3 a call was blocked.")
    .action(run);
}

/** For `patchbay run`, which scripts wait for, and which so loads no other command. */
export function runAlone(): void {
  addRun();
  parse(process.argv.slice(2));
}
