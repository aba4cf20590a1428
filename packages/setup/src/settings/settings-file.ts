import { type McpMode, PatchbayError, type ProviderConfig, phrase, type Source } from "@patchbay/contract";
import { onceEach } from "@patchbay/engine";
import { type Change, ConfigFile, isJsonObject, type JsonObject } from "@patchbay/system";
import { asChoice } from "../disk/lenient.ts";
import { parseSettings, type SettingsValues } from "./parse.ts";

export interface SettingsReading extends SettingsValues {
  /** False when the file does not parse. The values are then the last that did, and `problems` says why. */
  readable: boolean;
}

const valuesOf = onceEach(parseSettings);
const modelKeys = ["model", "transcriptionModel"] as const;

export class SettingsFile {
  readonly file: ConfigFile;
  #lastKnown = parseSettings({});

  constructor(path: string) {
    this.file = new ConfigFile(path);
  }

  /** As the file was when it was last read. */
  get lastKnown(): SettingsValues {
    return this.#lastKnown;
  }

  async read(): Promise<SettingsReading> {
    const parsed = await this.file.read();
    if (!parsed.ok) return { ...this.#lastKnown, readable: false, problems: [parsed.message] };
    this.#lastKnown = valuesOf(parsed.value);
    return { ...this.#lastKnown, readable: true };
  }

  update(change: { model?: string; transcriptionModel?: string; mcpMode?: McpMode }): Promise<void> {
    const { mcpMode } = change;
    return this.file.edit((root) => [
      ...modelKeys.flatMap((key) => (change[key] ? { path: [key], value: change[key] } : [])),
      ...(mcpMode ? inSection(root, "mcp", [{ path: ["mode"], value: mcpMode }]) : []),
    ]);
  }

  setHidden(id: string, hidden: boolean): Promise<void> {
    return this.file.edit((root) => {
      const others = parseSettings(root).hiddenIntegrations.filter((each) => each !== id);
      return inSection(root, "mcp", [{ path: ["hidden"], value: hidden ? [...others, id] : others }]);
    });
  }

  /** Undoing either kind of import undoes both. A name that this release does not know stays in its list. */
  setImported(id: Source, imported: boolean, what: "servers" | "all" = "servers"): Promise<void> {
    return this.file.edit((root) => {
      const changed = (path: string[], written: unknown, wanted: boolean): Change[] => {
        if (!wanted && (imported || written === undefined)) return [];
        const others = [written ?? []].flat().filter((each) => !asChoice(each, [id]));
        return [{ path, value: imported ? [...others, id] : others }];
      };
      const servers = (isJsonObject(root.mcp) ? root.mcp.import : undefined) ?? root["mcp.import"];
      const inMcp = changed(["import"], servers, what === "servers");
      return [
        ...changed(["import"], root.import, what === "all" && imported),
        ...(inMcp.length > 0 ? inSection(root, "mcp", inMcp) : []),
      ];
    });
  }

  /** Key by key, so that the entry keeps its comments and whatever else it holds. */
  saveProvider(id: string, { type, baseURL, apiKeyEnv, contextWindow }: ProviderConfig): Promise<void> {
    return this.file.edit((root) => {
      const fields = { type, baseURL, apiKeyEnv, contextWindow };
      const exists = isJsonObject(root.providers) && isJsonObject(root.providers[id]);
      const changes = exists
        ? Object.entries(fields).map(([key, value]) => ({ path: [id, key], value }))
        : [{ path: [id], value: fields }];
      return inSection(root, "providers", changes);
    });
  }

  removeProvider(id: string): Promise<void> {
    return this.file.edit((root) => {
      if (!isJsonObject(root.providers) || !Object.hasOwn(root.providers, id)) {
        throw new PatchbayError(
          "NOT_FOUND",
          phrase('There is no provider "{id}" in {path}.', { id, path: this.file.path }),
        );
      }
      const settings = parseSettings(root);
      const orphans = modelKeys.filter((key) => settings[key]?.startsWith(`${id}/`));
      return [["providers", id], ...orphans.map((key) => [key])].map((path) => ({ path, value: undefined }));
    });
  }
}

function inSection(root: JsonObject, section: string, changes: Change[]): Change[] {
  if (root[section] !== undefined && !isJsonObject(root[section])) {
    throw new PatchbayError(
      "CONFLICT",
      phrase('"{section}" in settings.json must be an object. Fix it, then try again.', { section }),
    );
  }
  return changes.map((change) => ({ ...change, path: [section, ...change.path] }));
}
