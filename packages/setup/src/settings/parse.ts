import {
  McpMode,
  ModelFacts,
  ModelRef,
  Permission,
  type Phrase,
  ProviderConfig,
  ProviderId,
  Source,
  verbatim,
} from "@patchbay/contract";
import { isJsonObject, type JsonObject } from "@patchbay/system";
import { z } from "zod";
import { asChoice, parseLeniently } from "../disk/lenient.ts";
import { SandboxFolder, SandboxHost } from "./sandbox.ts";

const EngineLaunch = z.object({
  /** In place of the adapter that Patchbay installs. Under a new id, it defines an engine. */
  command: z.array(z.string().min(1)).min(1).optional(),
  env: z.record(z.string(), z.string()).optional(),
});

const EngineId = z
  .string()
  .regex(/^[a-z\d][\w-]{0,63}$/i, 'Name an engine with up to 64 letters, digits, "-" and "_"');

const officialRegistry = "https://registry.modelcontextprotocol.io";
const RegistryAddress = z
  .string()
  .trim()
  .refine(
    (text) => /^https?:\/\/[^\s/@?#]+(\/[^\s?#]*)?$/i.test(text) && URL.canParse(text),
    "Must be an http or https address, with no password or query",
  );

const IgnoredRule = z.object({ file: z.string(), effect: z.string(), rule: z.string() });

export interface SettingsValues {
  model?: string;
  transcriptionModel?: string;
  /** Overrides of the model catalog, by "provider/model". */
  models: Map<string, ModelFacts>;
  engines: Partial<Record<string, z.infer<typeof EngineLaunch>>>;
  /** The ids under `engines`, those of entries with mistakes included. */
  engineIds: string[];
  /** The other tools whose servers every chat is offered. */
  imports: Source[];
  /** Those of them whose whole set-up is. */
  setupImports: Source[];
  /** The level of a new chat in the app. The rules beside it are read with their lines, by `readRules`. */
  defaultPermission?: Permission;
  /** Other tools' rules that the person has removed here. */
  ignoredRules: z.infer<typeof IgnoredRule>[];
  providers: Map<string, ProviderConfig>;
  /** Every `apiKeyEnv`, those of providers with other mistakes included: they still name a secret. */
  keyVariables: string[];
  mcpMode: McpMode;
  hiddenIntegrations: string[];
  /** The address of the MCP registry. Undefined when the setting is wrong. */
  registry?: string;
  /** What sandboxed commands may reach and write unasked, beside the workspace. */
  sandbox: { hosts: string[]; writable: string[] };
  /** A wrong value costs only its own key. */
  problems: Phrase[];
}

const Section = z.custom<JsonObject>(isJsonObject, "Must be an object, { … }");
const Mode = z.preprocess((value) => {
  const flag = asChoice(typeof value === "boolean" ? String(value) : value, [true, false]);
  return flag === undefined ? value : flag ? "enabled" : "disabled";
}, McpMode);

export function parseSettings(root: JsonObject): SettingsValues {
  const problems: Phrase[] = [];
  function read<T>(key: string, schema: z.ZodType<T>, value: unknown): T | undefined {
    if (value === undefined) return undefined;
    const result = parseLeniently(schema, value);
    for (const issue of result.error?.issues ?? [])
      problems.push(verbatim(`${[key, ...issue.path].join(".")}: ${issue.message}`));
    return result.data;
  }

  function readEach<T>(key: string, schema: z.ZodType<T>): [string, T][] {
    return Object.entries(read(key, Section, root[key]) ?? {}).flatMap(([name, entry]) => {
      const value = read(`${key}.${name}`, schema, entry);
      return value === undefined ? [] : [[name, value]];
    });
  }

  const providers = new Map<string, ProviderConfig>();
  const keyVariables: string[] = [];
  for (const [id, entry] of Object.entries(read("providers", Section, root.providers) ?? {})) {
    if (isJsonObject(entry) && typeof entry.apiKeyEnv === "string") keyVariables.push(entry.apiKeyEnv);
    const config = read(`providers.${id}`, ProviderId, id) && read(`providers.${id}`, ProviderConfig, entry);
    if (config) providers.set(id, config);
  }

  const mcp = root.mcp === undefined ? {} : read("mcp", Section, root.mcp);
  // The dotted spellings are how an editor's settings would write these. Ignoring one would leave MCP on.
  const written = [
    { key: "mcp.mode", value: mcp?.mode },
    { key: "mcp.mode", value: root["mcp.mode"] },
    { key: "mcp.enabled", value: mcp?.enabled },
    { key: "mcp.enabled", value: root["mcp.enabled"] },
  ].find(({ value }) => value !== undefined);
  const mode = written ? read(written.key, Mode, written.value) : "enabled";
  const readTools = (key: string, value: unknown) =>
    (read(key, z.array(z.unknown()), value) ?? []).flatMap(
      (id, at) => read(`${key}.${at}`, Source, id) ?? [],
    );
  const permission = (key: string) =>
    (isJsonObject(root.permissions) ? root.permissions[key] : undefined) ?? root[`permissions.${key}`];
  const setupImports = [...new Set(readTools("import", root.import))];
  const imports = [
    ...new Set([...readTools("mcp.import", mcp?.import ?? root["mcp.import"]), ...setupImports]),
  ];
  const sandbox = read("sandbox", Section, root.sandbox);
  const readSandbox = (name: string, entry: z.ZodType<string>) =>
    (read(`sandbox.${name}`, z.array(z.unknown()), sandbox?.[name] ?? root[`sandbox.${name}`]) ?? []).flatMap(
      (value, at) => read(`sandbox.${name}.${at}`, entry, value) ?? [],
    );

  return {
    model: read("model", ModelRef, root.model),
    transcriptionModel: read("transcriptionModel", ModelRef, root.transcriptionModel),
    models: new Map(readEach("models", ModelFacts)),
    engines: Object.fromEntries(readEach("engines", EngineLaunch)),
    engineIds: Object.keys(isJsonObject(root.engines) ? root.engines : {}).flatMap(
      (id) => read(`engines.${id}`, EngineId, id) ?? [],
    ),
    imports,
    setupImports,
    defaultPermission: read("permissions.default", Permission, permission("default")),
    ignoredRules: read("permissions.ignore", z.array(IgnoredRule), permission("ignore")) ?? [],
    providers,
    keyVariables,
    mcpMode: (mcp && mode) ?? "disabled",
    hiddenIntegrations: read("mcp.hidden", z.array(z.string()), mcp?.hidden) ?? [],
    registry:
      mcp && read("mcp.registry", RegistryAddress, mcp.registry ?? root["mcp.registry"] ?? officialRegistry),
    sandbox: { hosts: readSandbox("hosts", SandboxHost), writable: readSandbox("writable", SandboxFolder) },
    problems,
  };
}
