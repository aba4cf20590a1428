import { isAbsolute, join, resolve, sep } from "node:path";
import { type InstallPlan, type PhraseValue, phrase, phraseOf } from "@patchbay/contract";
import { decodeConfig, isInside, parseJsonc, secretName } from "@patchbay/system";
import { z } from "zod";
import { outside, refused } from "./archive.ts";
import {
  type Arguments,
  invalid,
  localRecipe,
  type Pairs,
  questionBook,
  questionsIn,
  type Recipe,
  type Template,
  templateOf,
  Unusable,
} from "./recipe.ts";
import { optional, prose, Scalar, Website } from "./text.ts";

const Launch = z.object({
  command: optional(z.string()),
  args: optional(z.array(Scalar).max(200)),
  env: optional(z.record(z.string(), Scalar)),
});

const Option = z.object({
  type: z.string(),
  title: optional(prose(100)),
  description: optional(prose(500)),
  required: optional(z.boolean()),
  sensitive: optional(z.boolean()),
  multiple: optional(z.boolean()),
  default: optional(z.union([Scalar, z.array(Scalar)])),
  min: optional(z.number()),
  max: optional(z.number()),
});

const Manifest = z.object({
  name: prose(100),
  display_name: optional(prose(100)),
  version: Scalar.pipe(prose(100)),
  description: prose(300).catch(""),
  homepage: Website,
  server: z.object({
    type: z.string(),
    entry_point: optional(z.string()),
    mcp_config: optional(Launch.extend({ platform_overrides: optional(z.record(z.string(), Launch)) })),
  }),
  user_config: optional(z.record(z.string(), Option)),
  compatibility: optional(z.object({ platforms: optional(z.array(prose(20))) })),
});
export type Manifest = z.infer<typeof Manifest>;

export function parseManifest(bytes: Buffer): Manifest {
  const wrong = (problem: PhraseValue) =>
    refused(phrase("manifest.json is not valid ({problem})", { problem }));
  let text: string;
  try {
    text = decodeConfig(bytes);
  } catch (error) {
    throw wrong(phraseOf(error));
  }
  const json = parseJsonc(text);
  if (!json.ok) throw wrong(json.message);
  const { data, error } = Manifest.safeParse(json.value);
  if (data) return data;
  throw wrong(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
}

export function aboutBundle(manifest: Manifest): InstallPlan["about"] {
  const { name, display_name: title, description, version, homepage: website } = manifest;
  return { name, title: title || undefined, description, version, website, deprecated: false };
}

const gap = /\$\{([^{}]+)\}/g;

/** How to start the bundle once it lies in `folder`. Only the format's own variables are filled. */
export function bundleRecipe(
  manifest: Manifest,
  folder: string,
  home: string,
  platform = process.platform,
): Recipe {
  const { type, entry_point: entry = "", mcp_config: usual } = manifest.server;
  const platforms = manifest.compatibility?.platforms;
  if (platforms?.length && !platforms.includes(platform))
    throw new Unusable(phrase("It runs only on {platforms}.", { platforms: platforms.join(", ") }));

  const places = new Map(
    Object.entries({
      __dirname: folder,
      HOME: home,
      DESKTOP: join(home, "Desktop"),
      DOCUMENTS: join(home, "Documents"),
      DOWNLOADS: join(home, "Downloads"),
      pathSeparator: sep,
      "/": sep,
    }),
  );
  const placed = (text: string) => text.replace(gap, (whole, name: string) => places.get(name) ?? whole);
  const meanings = new Map<string, Template>([...places].map(([name, text]) => [name, [text]]));
  const book = questionBook();
  for (const [key, option] of Object.entries(manifest.user_config ?? {})) {
    const isPath = option.type === "directory" || option.type === "file";
    const kind = isPath
      ? "path"
      : option.type === "number" || option.type === "boolean"
        ? option.type
        : "text";
    const secret = option.sensitive ?? (kind === "text" && !option.default && secretName.test(key));
    const question = book(key, {
      label: option.title || prose(100).parse(key),
      description: option.description,
      kind,
      required: Boolean(option.required),
      secret,
      multiple: Boolean(option.multiple) && !secret,
      default:
        secret || option.default === undefined ? undefined : placed([option.default].flat().join("\n")),
      min: option.min,
      max: option.max,
    });
    meanings.set(`user_config.${key}`, [question]);
  }
  const template = (text: string) => templateOf(text, gap, (name) => meanings.get(name));

  const own = usual?.platform_overrides?.[platform];
  const byUv = type === "uv" ? { command: "uv", args: ["run", "--directory", folder, entry] } : undefined;
  const command = own?.command ?? usual?.command ?? byUv?.command;
  if (!command || command.includes("${user_config.")) throw invalid("server.mcp_config.command");
  const words = (own?.args ?? usual?.args ?? byUv?.args ?? []).map(template);
  const env: Pairs = Object.entries({ ...usual?.env, ...own?.env }).map(([name, text]) => [
    name,
    template(text),
  ]);

  const inside = (path: string) => {
    if (isInside(folder, resolve(folder, path))) return resolve(folder, path);
    throw outside(path);
  };
  inside(placed(entry));
  const program = placed(command);
  const isOwn = !isAbsolute(command) && (/[/\\]/.test(program) || program === entry);
  return localRecipe(isOwn ? inside(program) : program, grouped(words), env, folder);
}

/** An option goes with the value that follows it, so that one left empty takes its option away too. */
function grouped(words: Template[]): Arguments[] {
  const groups: { words: Template[] }[] = [];
  for (const word of words) {
    const last = groups.at(-1)?.words;
    const [before, ...more] = last?.flat() ?? [];
    const followsOption = typeof before === "string" && more.length === 0 && /^--?\w[^=]*$/.test(before);
    const isOption = typeof word[0] === "string" && word[0].startsWith("-");
    const isValue = !isOption && questionsIn(word).some(({ multiple }) => !multiple);
    if (last && followsOption && isValue) last.push(word);
    else groups.push({ words: [word] });
  }
  return groups;
}
