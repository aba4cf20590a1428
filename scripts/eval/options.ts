import { type EngineName, ModelRef } from "@patchbay/contract";
import { engineNames } from "@patchbay/host/engine-names";
import { SettingsFile } from "@patchbay/setup";
import { homeFolder, homePaths } from "@patchbay/setup/home";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Task } from "./task.ts";
import { tasks } from "./tasks/index.ts";

export interface Options {
  /** As "provider/model". */
  model: string;
  engine: EngineName;
  baseUrl?: string;
  /** In tokens. */
  contextWindow?: number;
  tasks: Task[];
  maxSteps: number;
  /** In seconds. */
  timeout: number;
  allowUnsandboxed?: boolean;
  json?: boolean;
}

/** The provider that `--base-url` defines. */
export const localProvider = "local";

const upTo = (most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
};

function httpAddress(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("Give an address such as http://127.0.0.1:8080/v1.");
}

function addTasks(list: string, before: Task[] = []): Task[] {
  const named = list.split(",").flatMap((given) => {
    const wanted = given.trim();
    const found = tasks.filter(({ name }) => name === wanted || name.startsWith(`${wanted}-`));
    if (found.length > 0) return found;
    const known = tasks.map(({ name }) => name).join(", ");
    throw new InvalidArgumentError(`There is no task "${wanted}". There are: ${known}.`);
  });
  return [...new Set([...before, ...named])];
}

/** Wrong usage ends the process with code 2. */
/** A provider that has an engine's name comes before that engine, as it does in a chat. */
async function engineNamedBy(model: string | undefined): Promise<EngineName | undefined> {
  const engine = engineNames.find((name) => model?.split("/")[0] === name);
  if (!engine) return undefined;
  const { providers } = await new SettingsFile(homePaths(homeFolder(process.env)).settings).read();
  return providers.has(engine) ? undefined : engine;
}

export async function parseOptions(): Promise<Options> {
  const command: Command = new Command("npm run eval --")
    .description("Give the agent small tasks with hidden checks, and report how it did. See docs/eval.md.")
    .option("--model <model>", "provider/model; with --base-url or another engine, the model's own name")
    .addOption(new Option("--engine <engine>", "what runs the turns").choices(engineNames))
    .option("--base-url <url>", "an OpenAI-compatible server that needs no key", httpAddress)
    .option(
      "--context-window <tokens>",
      "the model's window, where Patchbay does not know it",
      upTo(100_000_000),
    )
    .option("--task <names>", "only these tasks or kinds, such as fix-crlf,search", addTasks)
    .option("--max-steps <n>", "the most steps in one task", upTo(1000), 30)
    .option("--timeout <seconds>", "the longest time for one task", upTo(86_400), 300)
    .option("--allow-unsandboxed", "where there is no sandbox, let the model's commands run as you")
    .option("--json", "print the report as JSON")
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse();
  const { task, ...given } = command.opts<
    Omit<Options, "model" | "engine" | "tasks"> & { model?: string; engine?: EngineName; task?: Task[] }
  >();

  const implied = given.baseUrl ? undefined : await engineNamedBy(given.model);
  const engine = given.engine ?? implied ?? "builtin";
  const external = engine !== "builtin";
  if (external && given.baseUrl)
    command.error(
      `error: --base-url is for the built-in engine. Set engines.${engine}.env in settings.json.`,
    );
  if (external && given.contextWindow) command.error("error: --context-window is for the built-in engine.");
  const name = given.model ?? (external ? "default" : command.error("error: name a model with --model."));
  const prefix = external ? `${engine}/` : given.baseUrl ? `${localProvider}/` : "";
  const model = name.startsWith(prefix) ? name : prefix + name;
  const mistake = ModelRef.safeParse(model).error?.issues[0];
  if (mistake) command.error(`error: --model: ${mistake.message}.`);
  return { ...given, model, engine, tasks: task ?? tasks };
}
