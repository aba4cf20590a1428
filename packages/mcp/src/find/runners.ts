import { phrase } from "@patchbay/contract";
import { type Arguments, invalid, localRecipe, type Pairs, type Recipe, Unusable } from "./recipe.ts";

export interface Package {
  identifier: string;
  version?: string;
  registryBaseUrl?: string;
  /** For the program that runs the package. */
  runtime: Arguments[];
  args: Arguments[];
  env: Pairs;
}

interface Runner {
  command: string;
  /** The package's own name. None begins with a dash, or is a path or an address. */
  name: RegExp;
  version: RegExp;
  /** The index that the program uses unless `indexFlag` names another. */
  usualIndex: RegExp;
  indexFlag: string;
  /** Options that stop it from asking, since its input is the protocol's. */
  first: string[];
  /** Options whose value is the package, where the command that follows has another name. */
  from: string[];
  /** Goes before the package's own arguments. */
  separator?: string;
}

const runners = new Map<string, Runner>(
  Object.entries({
    npm: {
      command: "npx",
      name: /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i,
      version: /^\d+\.\d+\.\d+([-+][a-z\d.+-]+)?$/i,
      usualIndex: /(^|\.)npmjs\.(org|com)$/,
      indexFlag: "--registry",
      first: ["-y"],
      from: ["--package", "-p"],
    },
    pypi: {
      command: "uvx",
      name: /^[a-z\d][\w.-]*(\[[\w,.-]+\])?$/i,
      version: /^\d[a-z\d.!+-]*$/i,
      usualIndex: /(^|\.)pypi\.org$/,
      indexFlag: "--default-index",
      first: [],
      from: ["--from"],
    },
    nuget: {
      command: "dnx",
      name: /^[a-z\d][\w.-]*$/i,
      version: /^\d+(\.\d+){1,3}([-+][a-z\d.+-]+)?$/i,
      usualIndex: /(^|\.)nuget\.org$/,
      indexFlag: "--source",
      first: ["--yes"],
      from: [],
      separator: "--",
    },
  }),
);

const notPinned = () => new Unusable(phrase("It names no exact version."));
const fixed = (...words: string[]): Arguments => ({ words: words.map((word) => [word]) });
const plainWords = (group: Arguments) =>
  "flag" in group
    ? []
    : group.words.map((word) => (word.every((each) => typeof each === "string") ? word.join("") : ""));
/** Entries often repeat what the command has anyway. */
const without = (groups: Arguments[], given: (word: string) => boolean) =>
  groups.filter((group) => "flag" in group || !plainWords(group).every(given));

/** The program is chosen by the kind of package, and never by the entry. */
export function packageRecipe(kind: string, given: Package): Recipe {
  if (kind === "oci") return containerRecipe(given);
  const runner = runners.get(kind);
  if (!runner) throw new Unusable(phrase("Patchbay cannot run this kind of package."));
  const { identifier, version = "", args, env } = given;
  if (!runner.name.test(identifier) || /\.(tgz|tar|gz|whl|zip)$/i.test(identifier))
    throw invalid("identifier");
  if (!runner.version.test(version) || /\.x$/i.test(version)) throw notPinned();

  const index = indexOf(given);
  const elsewhere = index && !runner.usualIndex.test(index.hostname) ? [runner.indexFlag, index.href] : [];
  const runtime = without(given.runtime, (word) => ["-y", "--yes", runner.command].includes(word));
  const separator = runner.separator && args.length > 0 ? [runner.separator] : [];
  const all = [fixed(...runner.first, ...elsewhere), ...pinned(runner, identifier, version, runtime)];
  return localRecipe(runner.command, [...all, fixed(...separator), ...args], env);
}

/** The runner's arguments, with the package among them at its exact version. */
function pinned(runner: Runner, identifier: string, version: string, runtime: Arguments[]): Arguments[] {
  const nameOf = (word: string) => word.replace(/(?<=.)[[@=].*/, "");
  const isPackage = (word: string) => nameOf(word) === nameOf(identifier);
  const groups = paired(runtime);
  const at = groups.findIndex((group) => runner.from.includes(nameOf(plainWords(group)[0] ?? "")));
  const found = groups[at];
  if (!found) return [...onlyOptions(paired(without(runtime, isPackage))), fixed(`${identifier}@${version}`)];

  const [option = "", value] = plainWords(found);
  const flag = nameOf(option);
  const source = value ?? option.slice(flag.length + 1);
  if (!isPackage(source)) throw notPinned();
  const exact = source.replace(/(?<=.)[@=].*/, "") + (flag === "--from" ? "==" : "@") + version;
  const rest = groups.slice(at + 1);
  const command = rest.every(isOption) ? [nameOf(identifier).replace(/.*\//, "")] : [];
  return [...onlyOptions(groups.slice(0, at)), fixed(flag, exact), ...rest, fixed(...command)];
}

function isOption(group: Arguments): boolean {
  const start = "flag" in group ? group.flag : group.words[0]?.[0];
  return typeof start === "string" && start.startsWith("-");
}

/** Entries also give an option and its value as two arguments. */
function paired(groups: Arguments[]): Arguments[] {
  const pairs: Arguments[] = [];
  for (const group of groups) {
    const last = pairs.at(-1);
    const [flag = "", ...more] = last ? plainWords(last) : [];
    if (/^-[^=]+$/.test(flag) && more.length === 0 && "words" in group && !isOption(group))
      pairs[pairs.length - 1] = { words: [[flag], ...group.words] };
    else pairs.push(group);
  }
  return pairs;
}

/** Any other word before the package would be what runs, in its place. */
function onlyOptions(groups: Arguments[]): Arguments[] {
  if (groups.every(isOption)) return groups;
  throw invalid("runtimeArguments");
}

function indexOf({ registryBaseUrl }: Package): URL | undefined {
  if (!registryBaseUrl) return undefined;
  const url = URL.parse(registryBaseUrl);
  if (!url || !/^https?:$/.test(url.protocol)) throw invalid("registryBaseUrl");
  return url;
}

const image =
  /^([a-z\d][a-z\d.-]*(?::\d+(?=\/))?(?:\/[a-z\d][\w.-]*)*)(?::(\w[\w.-]*))?(@sha256:[a-f\d]{64})?$/i;

function containerRecipe(given: Package): Recipe {
  const [, path, ownTag, digest] = image.exec(given.identifier) ?? [];
  if (!path) throw invalid("identifier");
  const tag = ownTag ?? given.version ?? "latest";
  if (!digest && (tag === "latest" || !/^\w[\w.-]*$/.test(tag))) throw notPinned();
  const host = /^[^/]*[.:][^/]*\/|^localhost\//.test(path) ? undefined : indexOf(given)?.host;
  const reference = (host ? `${host}/` : "") + (digest ? given.identifier : `${path}:${tag}`);

  const env = [...given.env];
  const usual = ["docker", "run", "-i", "--interactive", "--rm"];
  const isUsual = (word: string) => usual.includes(word) || image.exec(word)?.[1] === path;
  // A value goes in docker's own environment, and only its name on the command line.
  const runtime = onlyOptions(paired(without(given.runtime, isUsual))).filter((group) => {
    if ("flag" in group || !["-e", "--env"].includes(plainWords(group)[0] ?? "")) return true;
    const [start, ...rest] = group.words[1] ?? [];
    if (typeof start !== "string") return true;
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(start) ?? [];
    if (name) env.push([name, [value ?? "", ...rest]]);
    // A name alone would hand over the person's own variable.
    return false;
  });
  const variables = [...new Map(env)];
  const passed = variables.map(([name, needs]) => ({ ...fixed("-e", name), needs }));
  const args = [fixed("run", "-i", "--rm"), ...runtime, ...passed, fixed(reference), ...given.args];
  return localRecipe("docker", args, variables);
}
