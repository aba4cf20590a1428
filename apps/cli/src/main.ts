import { builtinEngine, Effort, messageOf, Permission, Source, version } from "@patchbay/contract";
import { engineNames, externalEngineNames } from "@patchbay/host/engine-names";
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { addAccount, listAccounts, revokeAccount } from "./accounts.ts";
import { doctor } from "./doctor.ts";
import { requireEngine } from "./engine-flag.ts";
import { installEngine, listEngines } from "./engines.ts";
import { printGrant } from "./grant.ts";
import { ruleProblem } from "./grant-file.ts";
import { addServer, listServers, logIn, logOut, removeServer } from "./mcp.ts";
import { isFolder, openApp } from "./open-app.ts";
import { emptyRemoved, listRemoved, restoreRemoved } from "./removed.ts";
import { restore } from "./restore.ts";
import { run } from "./run.ts";
import { listSaved } from "./saved.ts";
import { scan } from "./scan.ts";
import { bindAddress, publicOrigin, serve } from "./serve.ts";
import { importSetup, listSetup, trustSetup } from "./setup.ts";
import { importSource, trustServer } from "./sources.ts";
import { progress, UsageError } from "./terminal.ts";
import { exportData, importData } from "./transfer.ts";

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

function count(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1.");
}

function dollars(text: string): number {
  if (/^\d{0,9}\.?\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give US dollars as a number above 0, such as 0.50.");
}

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function rule(text: string, earlier?: string[]): string[] {
  const problem = ruleProblem(text);
  if (problem) throw new InvalidArgumentError(problem);
  return repeated(text.trim(), earlier);
}

const program = new Command("patchbay")
  .description("A coding agent in which each chat decides what it is plugged into")
  .version(version)
  .hook("preAction", (_, command) => requireEngine(command.opts().engine))
  .exitOverride();

program
  .command("open")
  .description('open the app on a folder; "patchbay ." is short for it')
  .argument("[folder]", "the folder to work in", ".")
  .option("--browser", "use a browser even if there is a desktop app")
  .action(openApp);

program
  .command("serve")
  .description("run the host and the web UI, on loopback")
  .option("--port <number>", "the port to listen on (default: a free one)", port)
  .option("--host <address>", "listen on this address instead of loopback", bindAddress)
  .option("--origin <url>", "the address at which people open it, such as a TLS proxy's", publicOrigin)
  .action(serve);

program
  .command("run")
  .description("run one turn and print the reply")
  .argument("[prompt]", 'the message, to which piped input is added; "-" for standard input alone')
  .addArgument(new Argument("[-]", "wait for piped input, however late it begins").choices(["-"]))
  .option("--workspace <folder>", "the folder to work in (default: the current one)")
  .option("--model <provider/model>", "the model (default: the one in settings)")
  .option(
    "--engine <engine>",
    `what runs the turn: ${engineNames.join(", ")}, or one from settings.json; an earlier chat moves to it`,
  )
  .addOption(
    new Option("--permission <level>", "what goes ahead unasked (default: ask)").choices(Permission.options),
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

program
  .command("saved")
  .description("show the conversations that Claude Code and Codex have saved in a folder")
  .option("--workspace <folder>", "the folder (default: the current one)")
  .option("--json", "print JSON")
  .action(listSaved);

program
  .command("grant")
  .description("print the grant file that allows what a chat used, and no more")
  .argument("<chat>", "the chat's id")
  .action(printGrant);

program
  .command("doctor")
  .description(
    "check the database, the shell's PATH, the keychain, the sandbox, the providers and the config files",
  )
  .option("--json", "print JSON")
  .action(doctor);

const engines = program.command("engines").description("manage the agents that can run a chat");

engines
  .command("list")
  .description("show which engines can run")
  .option("--json", "print JSON")
  .action(listEngines);

engines
  .command("install")
  .description("download an engine, with the npm on your PATH")
  .addArgument(new Argument("<engine>").choices(externalEngineNames))
  .action(installEngine);

const mcp = program.command("mcp").description("manage MCP servers");

/** A command whose servers depend on the folder and the engine. */
const located = (name: string) =>
  mcp
    .command(name)
    .option("--workspace <folder>", "the folder whose servers are meant (default: the current one)")
    .option("--engine <engine>", "the engine whose servers are meant");

located("list")
  .description("show every server's state, or one server's page")
  .argument("[name]")
  .option("--check", "contact the servers first; without this nothing is started")
  .option("--json", "print JSON")
  .action(listServers);

mcp
  .command("add")
  .description("add a server by its address or its command, or an integration by its name alone")
  .usage("[options] <name> [<url> | -- <command> [args...]]")
  .argument("<name>")
  .argument("[target...]")
  .option("--env <NAME=value>", "a variable for a local server; repeatable", repeated)
  .option("--header <Name: value>", "a header for a remote server; repeatable", repeated)
  .option("--sse", "use the older SSE transport")
  .action(addServer);

mcp
  .command("search")
  .description("search the catalog and a copy of the MCP registry, which the first search fetches")
  .argument("[words...]")
  .option("--refresh", "bring the copy up to date first")
  .option("--limit <number>", "how many to show (default: 20)", count)
  .option("--json", "print JSON")
  .action(async (words, flags) => (await import("./find.ts")).searchServers(words, flags));

mcp
  .command("install")
  .description("install a server from the registry or a .mcpb bundle, after showing what it will run")
  .argument("<server>", "its name in the registry, or a bundle's file")
  .option("--name <name>", "what to save it as")
  .option("--way <number>", "which of its packages and addresses to use", count)
  .option("--set <KEY=value>", "answer one of its questions; repeatable", repeated)
  .option("--secret <KEY>", "take a secret from the environment variable KEY; repeatable", repeated)
  .option("--sha256 <hash>", "refuse a bundle that has another hash")
  .option("--fingerprint <hash>", "do not ask, if it is still what was shown")
  .option("--yes", "do not ask")
  .action(async (server, flags) => (await import("./install.ts")).installServer(server, flags));

mcp
  .command("secret")
  .description("store a new value for a server's secret, read from standard input")
  .argument("<name>")
  .argument("<key>")
  .action(async (name, key) => (await import("./install.ts")).setSecret(name, key));

mcp.command("remove").description("remove a server").argument("<name>").action(removeServer);

located("login")
  .description("sign in to a server in the browser")
  .argument("<name>")
  .option("--token", "read a bearer token from standard input instead")
  .option("--no-browser", "only print the address to open")
  .action(logIn);

located("logout").description("forget the sign-in to a server").argument("<name>").action(logOut);

mcp
  .command("scan")
  .description("show what other tools' files define, starting nothing")
  .option("--engine <engine>", "whose files to read; builtin reads every tool's", builtinEngine)
  .option("--workspace <folder>", "the folder to look from (default: the current one)")
  .option("--json", "print JSON")
  .action(scan);

located("import")
  .description("offer another tool's servers to every chat, or with no tool list those found")
  .addArgument(new Argument("[tool]").choices(Source.options))
  .option("--undo", "stop offering them")
  .action(importSource);

located("trust")
  .description("show the whole definition of a repository's server, and ask whether to trust it")
  .argument("<name>")
  .option(
    "--fingerprint <hash>",
    "trust it without being asked, if it is still the definition that was shown",
  )
  .addOption(new Option("--undo", "stop trusting it").conflicts("fingerprint"))
  .action(trustServer);

const setup = program
  .command("setup")
  .description("bring instructions, skills, subagents, hooks and plugins");

const inFolder = (name: string, isDefault = false) =>
  setup
    .command(name, { isDefault })
    .option("--workspace <folder>", "the folder to look from (default: the current one)");

inFolder("list", true)
  .description("show what each tool's set-up brings, and what it leaves behind")
  .option("--json", "print JSON")
  .action(listSetup);

inFolder("import")
  .description("offer another tool's whole set-up to every chat")
  .addArgument(new Argument("<tool>").choices(Source.options))
  .option("--undo", "stop offering it")
  .option("--json", "print JSON")
  .action(importSetup);

inFolder("trust")
  .description("show what this repository would run or allow, and ask whether to trust it")
  .option("--fingerprint <hash>", "trust it without being asked, if it is still what was shown")
  .addOption(new Option("--undo", "stop trusting all of it").conflicts("fingerprint"))
  .action(trustSetup);

const removed = program
  .command("removed")
  .description("have back what was overwritten or deleted in the last 30 days");

removed
  .command("list", { isDefault: true })
  .description("show it, newest first")
  .option("--json", "print JSON")
  .action(listRemoved);

removed
  .command("restore")
  .description("put files, messages or a chat back, keeping what they replace")
  .argument("<id>")
  .option("--to <folder>", "only write its files, into this folder")
  .action(restoreRemoved);

removed
  .command("empty")
  .description("delete all of it for good, or one removal")
  .argument("[id]")
  .option("--yes", "do not ask")
  .action(emptyRemoved);

const account = program.command("account").description("let other people use this host");

account.command("add").description("print a new account's token").argument("<name>").action(addAccount);

account.command("list").description("show the accounts").option("--json", "print JSON").action(listAccounts);

account
  .command("revoke")
  .description("shut an account out and stop its turns; its chats stay")
  .argument("<name>")
  .action(revokeAccount);

program
  .command("export")
  .description("write every chat, the settings and the servers to a new file, without secrets")
  .argument("<file>")
  .action(exportData);

program
  .command("import")
  .description("add an export or a backup to what is here, replacing nothing")
  .argument("<file>")
  .action(importData);

program
  .command("restore")
  .description("replace a damaged database with what can be read of it and the latest backup")
  .action(restore);

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", () => {});
// Nor is a terminal that has closed, while other commands still need this one as their host.
process.stderr.on("error", () => {});

const args = process.argv.slice(2);
const [first = ""] = args;
const isCommand = first === "help" || program.commands.some((command) => command.name() === first);
if (!isCommand && !first.startsWith("-") && (/[/\\]/.test(first) || isFolder(first))) args.unshift("open");

// No top-level await: chunks that load late import this one, and would wait on it for ever.
program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    progress(`patchbay: ${messageOf(error)}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
});
