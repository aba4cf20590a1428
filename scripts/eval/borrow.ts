import { join } from "node:path";
import { english } from "@patchbay/contract";
import { keysOf } from "@patchbay/host/engine-names";
import { homeFolder } from "@patchbay/setup/home";
import { ConfigFile, type Environment, isJsonObject } from "@patchbay/system";
import { localProvider, type Options } from "./options.ts";

const system = /^(PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC|TMPDIR|TEMP|TMP|LANG)$/i;
const network = /^((HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;

/** The types of provider that read other variables than `<TYPE>_API_KEY` and `<TYPE>_BASE_URL`. */
const irregular = new Map([
  ["google", /^(GEMINI_API_KEY|GOOGLE_GEMINI_BASE_URL)$/],
  ["bedrock", /^AWS_BEARER_TOKEN_BEDROCK$/],
  ["vertex", /^GOOGLE_VERTEX_API_KEY$/],
]);

/** Beside its keys, an engine needs the address that they are for. */
const vendorAddress = /^(ANTHROPIC|OPENAI|GOOGLE_GEMINI)_BASE_URL$/;

const only = (env: Environment, wanted: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));

const section = (value: unknown): Record<string, unknown> => (isJsonObject(value) ? value : {});

export const systemVariables = (env: Environment) => only(env, (name) => system.test(name));

function reachesModel(name: string, { engine, model }: Options, providers: Record<string, unknown>): boolean {
  if (engine !== "builtin") return keysOf(engine).includes(name) || vendorAddress.test(name);
  const [id = ""] = model.split("/");
  const entry = section(providers[id]);
  const type = String(entry.type ?? id);
  const usual = [`${type}_API_KEY`, `${type}_BASE_URL`].map((each) => each.toUpperCase());
  return name === entry.apiKeyEnv || (irregular.get(type)?.test(name) ?? usual.includes(name));
}

/** What a run takes from the person's set-up: enough to reach the one model, since a command can print its variables. */
export async function borrow(options: Options, env: Environment) {
  const home = homeFolder(env);
  const paths = { home, settings: join(home, "settings.json"), engines: join(home, "engines") };
  const parsed = await new ConfigFile(paths.settings).read();
  if (!parsed.ok) throw new Error(`${paths.settings}: ${english(parsed.message)}`);
  const { model, contextWindow } = options;
  const models = section(parsed.value.models);
  if (contextWindow) models[model] = { ...section(models[model]), contextWindow };
  const providers = options.baseUrl
    ? { [localProvider]: { type: "openai-compatible", baseURL: options.baseUrl } }
    : section(parsed.value.providers);
  return {
    paths,
    settings: { providers, models, engines: parsed.value.engines },
    env: only(
      env,
      (name) => system.test(name) || network.test(name) || reachesModel(name, options, providers),
    ),
  };
}

export type Borrowed = Awaited<ReturnType<typeof borrow>>;
