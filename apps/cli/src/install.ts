import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { sendBundle } from "@patchbay/client";
import {
  type Api,
  type InstallInput,
  type InstallPlan,
  type InstallRequest,
  isBundleName,
} from "@patchbay/contract";
import { withHost } from "./connect.ts";
import { fetchRegistry } from "./find.ts";
import { ask, askHidden, canAsk, forgetTypedAhead, inert, print, progress, UsageError } from "./terminal.ts";

interface InstallFlags {
  name?: string;
  way?: number;
  set?: string[];
  secret?: string[];
  sha256?: string;
  fingerprint?: string;
  yes?: boolean;
}

type Values = Record<string, string>;
const notInstalled = "Not installed.";

export async function installServer(source: string, flags: InstallFlags): Promise<void> {
  const isFile = (await stat(source).catch(() => undefined))?.isFile() ?? false;
  if (!isFile && isBundleName(source)) throw new Error(`There is no file ${source}.`);
  if (!isFile && !/^\w[\w.-]*\/[\w.-]+$/.test(source))
    throw new UsageError(
      "Give a bundle's file, or a server's whole name as `patchbay mcp search` prints it.",
    );
  if (!isFile && flags.sha256) throw new UsageError("--sha256 is for a bundle's file.");

  return withHost(async ({ api, interrupted }) => {
    const from = isFile
      ? {
          bundle: await sendBundle(api, await openAsBlob(source), base64Of, interrupted),
          sha256: flags.sha256,
        }
      : await chooseWay(api, source, flags.way, interrupted);
    try {
      const id = await install(api, { from, name: flags.name, workspace: process.cwd() }, flags, interrupted);
      print(inert(`Installed ${id}. To try it: patchbay mcp list --check`));
    } finally {
      if ("bundle" in from) await api.registry.discard({ id: from.bundle });
    }
  });
}

const base64Of = async (piece: Blob) => Buffer.from(await piece.arrayBuffer()).toString("base64");

async function chooseWay(
  api: Api,
  server: string,
  number: number | undefined,
  signal: AbortSignal,
): Promise<InstallRequest["from"]> {
  const { copy, address } = await api.registry.search({});
  if (!copy) await fetchRegistry(api, address, signal);
  const { ways, way: usual } = await api.registry.plan({ from: { server } });
  const way = number === undefined ? usual : number - 1;
  if (ways.length > 1) {
    progress("Ways to run it, which --way chooses among:");
    for (const [index, { label, unavailable }] of ways.entries())
      progress(
        `${index === way ? "*" : " "} ${index + 1}. ${label}${unavailable ? ` (${unavailable})` : ""}`,
      );
  }
  if (!ways[way]) throw new UsageError(`--way goes from 1 to ${ways.length}.`);

  const plan = await api.registry.plan({ from: { server, way } });
  const unavailable = plan.ways[way]?.unavailable;
  if (unavailable) throw new Error(`${server} cannot be installed this way. ${unavailable}`);
  if (plan.about.deprecated) progress("Its publisher has deprecated it.");
  if (!plan.download) return { server, way };
  progress(`Downloading ${plan.download}…`);
  return { bundle: (await api.registry.download({ server, way }, { signal })).id };
}

async function install(
  api: Api,
  request: InstallRequest,
  flags: InstallFlags,
  signal: AbortSignal,
): Promise<string> {
  const first = await api.registry.plan(request);
  const { name, title = name, version, description } = first.about;
  progress(`${title} ${version}\n${description}`);
  if (first.nameTaken)
    throw new Error(`A server named "${first.name}" already exists. Choose another --name.`);
  const values = givenValues(first.inputs, flags);
  const replan = () => api.registry.plan({ ...request, values });
  const asking = canAsk() && !flags.yes && flags.fingerprint === undefined;

  // Some servers have dozens of other settings, which are listed instead.
  const needed = first.inputs.filter(
    ({ key, required, secret }) => (required || secret) && !Object.hasOwn(values, key),
  );
  for (const input of asking ? needed : []) {
    progress(`\n${describe(input)}`);
    for (let problem: string | undefined = ""; problem !== undefined; ) {
      if (problem) progress(problem);
      const answer = await answerTo(input, signal);
      values[input.key] = answer || (input.default ?? "");
      problem = (await replan()).inputs.find(({ key }) => key === input.key)?.problem;
    }
  }

  const plan = await replan();
  if (!plan.shown) throw new Error(plan.ways[plan.way]?.unavailable ?? notInstalled);
  const unset = plan.inputs.filter((input) => input.problem || !Object.hasOwn(values, input.key));
  if (unset.length > 0) progress("\nIt also takes:");
  for (const input of unset)
    progress(`  ${input.secret ? `--secret ${input.key}` : `--set ${input.key}=…`}  ${describe(input)}`);
  progress(`\n${planText(plan, plan.shown)}`);
  const wrong = plan.inputs.find(({ problem }) => problem);
  if (wrong) throw new UsageError(`${wrong.key}: ${wrong.problem}`);

  const fingerprint = flags.fingerprint ?? plan.shown.fingerprint;
  if (asking) {
    await forgetTypedAhead();
    const risk =
      plan.shown.type === "stdio" ? "It will run with your rights." : "Its calls will go to this address.";
    if (!/^y(es)?$/i.test((await ask(`\n${risk} Install it? [y/N] `, signal)) ?? ""))
      throw new Error(notInstalled);
  } else if (!flags.yes && flags.fingerprint === undefined) {
    throw new Error(`${notInstalled} To install exactly this, add --fingerprint ${fingerprint}`);
  }
  return (await api.registry.install({ ...request, name: plan.name, values, fingerprint })).id;
}

/** A secret is taken from the variable of its name, so that it is on no command line. */
function givenValues(inputs: InstallInput[], { set = [], secret = [] }: InstallFlags): Values {
  const values = new Map<string, string>();
  function inputOf(key: string): InstallInput {
    const input = inputs.find((each) => each.key === key);
    // The text is not quoted back, since it may be a bare secret.
    if (!input)
      throw new UsageError(
        `--set and --secret take only: ${inputs.map((each) => each.key).join(", ") || "nothing"}.`,
      );
    return input;
  }
  for (const pair of set) {
    const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new UsageError("Write it as --set KEY=value.");
    const { secret: isSecret, multiple } = inputOf(key);
    if (isSecret)
      throw new UsageError(`${key} is a secret. Put it in the variable ${key}, and pass --secret ${key}.`);
    values.set(key, multiple && values.has(key) ? `${values.get(key)}\n${value}` : value);
  }
  for (const key of secret) {
    if (!inputOf(key).secret)
      throw new UsageError(`${key} would be written to mcp.json. Give it with --set.`);
    const value = process.env[key];
    if (!value) throw new UsageError(`The variable ${key} is not set.`);
    values.set(key, value);
  }
  return Object.fromEntries(values);
}

function describe({ label, description, required, choices, default: usual }: InstallInput): string {
  const notes = [
    required ? "required" : "optional",
    choices?.join(" | "),
    usual && `default: ${usual.replaceAll("\n", ", ")}`,
  ];
  return `${label} (${notes.filter(Boolean).join("; ").replaceAll("\n", " ")})${description ? `: ${description}` : ""}`;
}

async function answerTo({ key, secret, multiple }: InstallInput, signal: AbortSignal): Promise<string> {
  const lines: string[] = [];
  do {
    const question = lines.length > 0 ? "Another, or Enter to go on: " : `${key}: `;
    const line = await (secret ? askHidden : ask)(question, signal);
    if (line === undefined) throw new Error(notInstalled);
    lines.push(line);
  } while (multiple && lines.at(-1));
  return lines.join("\n").trim();
}

function planText(
  { name, sha256 }: InstallPlan,
  { type, target, settings, folder }: NonNullable<InstallPlan["shown"]>,
) {
  const local = type === "stdio";
  const rows = [
    ["Name", name],
    [local ? "Command" : "Address", target],
    ...settings.map((each) => [local ? "Variable" : "Header", each]),
    ["Folder", folder],
    ["SHA-256", sha256],
  ];
  return rows.flatMap(([term = "", value]) => (value ? `${term.padEnd(9)} ${value}` : [])).join("\n");
}

export function setSecret(id: string, name: string): Promise<void> {
  return withHost(async ({ api, interrupted }) => {
    const value = canAsk() ? await askHidden(`${name}: `, interrupted) : (await text(process.stdin)).trim();
    if (!value) throw new UsageError("The secret is read from standard input, which was empty.");
    await api.servers.setSecret({ id, name, value });
    print(`Stored ${name} for ${id}.`);
  });
}
