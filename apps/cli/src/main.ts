import { builtinEngine, Source } from "@patchbay/contract";
import { externalEngineNames } from "@patchbay/host/engine-names";
import { Argument, InvalidArgumentError, Option } from "commander";
import { addAccount, listAccounts, revokeAccount } from "./accounts.ts";
import { doctor } from "./doctor.ts";
import { installEngine, listEngines } from "./engines.ts";
import { printGrant } from "./grant.ts";
import { addServer, listServers, logIn, logOut, removeServer } from "./mcp.ts";
import { isFolder, openApp } from "./open-app.ts";
import { count, parse, program, repeated } from "./program.ts";
import { emptyRemoved, listRemoved, restoreRemoved } from "./removed.ts";
import { restore } from "./restore.ts";
import { addRun } from "./run-command.ts";
import { listSaved } from "./saved.ts";
import { scan } from "./scan.ts";
import { bindAddress, publicOrigin, serve } from "./serve.ts";
import { importSetup, listSetup, trustSetup } from "./setup.ts";
import { importSource, trustServer } from "./sources.ts";
import { exportData, importData } from "./transfer.ts";

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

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

addRun();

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

const args = process.argv.slice(2);
const [first = ""] = args;
const isCommand = first === "help" || program.commands.some((command) => command.name() === first);
if (!isCommand && !first.startsWith("-") && (/[/\\]/.test(first) || isFolder(first))) args.unshift("open");

parse(args);
