import { messageOf, version } from "@patchbay/contract";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { progress, UsageError } from "./terminal.ts";

export function count(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1.");
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const program = new Command("patchbay")
  .description("A coding agent in which each chat decides what it is plugged into")
  .version(version)
  .hook("preAction", async (_, command) => {
    const { engine } = command.opts();
    if (engine !== undefined) await (await import("./engine-flag.ts")).requireEngine(engine);
  })
  .exitOverride();

/** Runs the command that `args` name, and sets the exit code. */
export function parse(args: string[]): void {
  // A reader that has had enough, such as `head`, is no failure.
  process.stdout.on("error", () => {});
  // Nor is a terminal that has closed, while other commands still need this one as their host.
  process.stderr.on("error", () => {});

  // No top-level await: chunks that load late import this one, and would wait on it for ever.
  program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      progress(`patchbay: ${messageOf(error)}`);
      process.exitCode = error instanceof UsageError ? 2 : 1;
    }
  });
}
