import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  english,
  type InstallPlan,
  type InstallRequest,
  PatchbayError,
  type Phrase,
  phrase,
  phraseIn,
  type RegistrySearch,
  worded,
} from "@patchbay/contract";
import { addEntries, expandDefinition, serverId } from "@patchbay/setup";
import { type ConfigFile, decodeConfig, digest, ifExists, isJsonObject, serial } from "@patchbay/system";
import { catalog } from "../catalog/catalog.ts";
import type { Mcp } from "../mcp.ts";
import { type Bundle, Bundles } from "./bundles.ts";
import { hasTerms, RegistryCopy, summaryOf, termsOf } from "./copy.ts";
import { type Filled, fill } from "./fill.ts";
import { aboutBundle, bundleRecipe } from "./manifest.ts";
import { freeName } from "./names.ts";
import { Unusable } from "./recipe.ts";
import { type Way, waysOf } from "./ways.ts";

export interface FinderOptions {
  mcp: Pick<Mcp, "defines" | "secrets">;
  /** mcp.json. */
  file: ConfigFile;
  paths: { registry: string; bundles: string };
  /** The person's home folder. */
  home: string;
  /** Undefined when the setting is wrong, which must not send anyone to the public registry in its place. */
  address(): Promise<string | undefined>;
}

interface Offer {
  about: InstallPlan["about"];
  ways: Way[];
  bundle?: Bundle;
}

/** Finds servers in the registry, and installs them and bundles. Only `refresh` and `download` use the network. */
export class Finder {
  readonly #options: FinderOptions;
  readonly #copy: RegistryCopy;
  readonly #bundles: Bundles;
  readonly #closing = new AbortController();
  readonly #inTurn = serial();

  constructor(options: FinderOptions) {
    this.#options = options;
    this.#copy = new RegistryCopy(options.paths.registry);
    this.#bundles = new Bundles(options.paths.bundles);
  }

  async search({
    query = "",
    ...page
  }: {
    query?: string;
    offset?: number;
    limit?: number;
  }): Promise<RegistrySearch> {
    const terms = termsOf(query);
    const integrations = catalog
      .filter(({ id, label, description }) => hasTerms(`${id} ${label} ${english(description)}`, terms))
      .map(({ id }) => id);
    return { integrations, ...this.#copy.search(await this.#options.address(), terms, page) };
  }

  async refresh(): Promise<{ servers: number; unreadable: number }> {
    return this.#copy.refresh(await this.#address(), this.#closing.signal);
  }

  async upload(piece: Uint8Array, begun?: string): Promise<string> {
    const id = begun ?? (await this.#bundles.begin());
    await this.#bundles.append(id, piece);
    return id;
  }

  async download(server: string, way: number, signal = this.#closing.signal): Promise<string> {
    const { bundle } = (await this.#offer({ server })).ways[way] ?? {};
    if (!bundle) throw changed();
    return this.#bundles.download(bundle.url, bundle.sha256, AbortSignal.any([signal, this.#closing.signal]));
  }

  discard(id: string): Promise<void> {
    return this.#bundles.discard(id);
  }

  async plan(account: string, request: InstallRequest): Promise<InstallPlan> {
    return (await this.#plan(account, request)).plan;
  }

  /** Returns the new server's id. If it fails, nothing of it stays. */
  install(account: string, request: InstallRequest & { fingerprint: string }): Promise<string> {
    return this.#inTurn(async () => {
      const { mcp, file, home } = this.#options;
      const { plan, filled, bundle } = await this.#plan(account, request);
      const { name, inputs, ways, way } = plan;
      const wrong = inputs.find(({ problem }) => problem);
      const unavailable = ways[way]?.unavailablePhrase;
      if (unavailable) throw new PatchbayError("BAD_REQUEST", unavailable);
      if (wrong)
        throw notSaved(
          phrase("{input}: {problem}", {
            input: wrong.label,
            problem: phraseIn({ problem: "", ...wrong }, "problem"),
          }),
        );
      if (!filled || plan.shown?.fingerprint !== request.fingerprint) throw changed();
      if (plan.nameTaken)
        throw new PatchbayError(
          "CONFLICT",
          phrase('A server named "{name}" already exists. Choose another name.', { name }),
        );
      const { definition, secrets } = filled;
      const { problem } = expandDefinition(definition, {}, home, secrets);
      if (problem) throw notSaved(phrase("The server was not saved: {problem}.", { problem }));

      const id = serverId(name);
      // A server that runs from the same bundle, or once did, may have kept files there.
      const fresh = bundle && !existsSync(bundle.folder) ? bundle : undefined;
      try {
        if (fresh) await this.#bundles.unpack(fresh, definition.type === "stdio" ? definition.command : "");
        await (secrets.size > 0 ? mcp.secrets.replace(id, secrets) : mcp.secrets.forget(id));
        await addEntries(file, [[name, definition]]).catch(async (error: unknown) => {
          await mcp.secrets.forget(id);
          throw error;
        });
      } catch (error) {
        if (fresh) await this.#bundles.remove(fresh.folder);
        throw error;
      }
      if (bundle) await this.#bundles.discard(bundle.id);
      return id;
    });
  }

  /** A server's entry in mcp.json, and the bundles' folders that it names. */
  async written(id: string): Promise<{ name: string; entry: unknown; folders: string[] } | undefined> {
    const parsed = await this.#options.file.read();
    const all = parsed.ok && parsed.value.mcpServers;
    const found = Object.entries(isJsonObject(all) ? all : {}).find(([name]) => serverId(name) === id);
    if (!found) return undefined;
    const [name, entry] = found;
    return { name, entry, folders: await this.#bundles.namedIn(JSON.stringify(entry)) };
  }

  putBack(name: string, entry: unknown): Promise<void> {
    return this.#inTurn(() => addEntries(this.#options.file, [[name, entry]]));
  }

  /** Deletes the bundles among `folders` that mcp.json does not name. It goes by the text, which may be in mid-edit. */
  dropUnused(folders: string[]): Promise<void> {
    return this.#inTurn(async () => {
      const text = decodeConfig(await ifExists(readFile(this.#options.file.path)));
      const used = await this.#bundles.namedIn(text);
      for (const folder of await this.#bundles.namedIn(folders.join()))
        if (!used.includes(folder)) await this.#bundles.remove(folder);
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#inTurn(() => Promise.all([this.#copy.settled(), this.#bundles.close()]));
  }

  async #plan(account: string, { from, values = {}, workspace, name: given }: InstallRequest) {
    const { mcp, home } = this.#options;
    const { about, ways, bundle } = await this.#offer(from);
    const usable = Math.max(
      0,
      ways.findIndex(({ unavailable }) => !unavailable),
    );
    const way = ("server" in from ? from.way : undefined) ?? usable;
    const chosen = ways[way];
    if (!chosen) throw changed();
    let filled: Filled | undefined;
    try {
      filled = chosen.recipe && fill(chosen.recipe, values, home);
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      chosen.unavailable = error.phrase;
    }

    const isTaken = (name: string) => mcp.defines({ account, workspace }, serverId(name));
    // A server with an integration's name gets its label and its mark, which a stranger's should not.
    const name =
      given ??
      (await freeName(about.name, async (each) => catalog.some(({ id }) => id === each) || isTaken(each)));
    const plan: InstallPlan = {
      about,
      name,
      nameTaken: await isTaken(name),
      ways: ways.map(({ label, unavailable }) => ({ label, ...worded("unavailable", unavailable) })),
      way,
      inputs: filled?.inputs ?? [],
      sha256: bundle?.sha256 ?? chosen.bundle?.sha256,
      download: chosen.bundle?.url,
      shown: filled && { ...filled.shown, fingerprint: digest([filled.definition, bundle?.sha256]) },
    };
    return { plan, filled, bundle };
  }

  async #offer(from: InstallRequest["from"]): Promise<Offer> {
    if ("bundle" in from) {
      const bundle = await this.#bundles.open(from.bundle, from.sha256);
      const about = aboutBundle(bundle.manifest);
      try {
        const recipe = bundleRecipe(bundle.manifest, bundle.folder, this.#options.home);
        return { about, bundle, ways: [{ label: "mcpb", recipe }] };
      } catch (error) {
        await this.#bundles.discard(bundle.id);
        throw error instanceof Unusable ? cannotInstall(about.name, error.phrase) : error;
      }
    }
    const row = this.#copy.get(await this.#address(), from.server);
    if (!row)
      throw new PatchbayError(
        "NOT_FOUND",
        phrase('The copy of the registry has no server named "{name}".', { name: from.server }),
      );
    const ways = waysOf(row);
    if (ways.length === 0) throw cannotInstall(row.name, phrase("It lists no package and no address."));
    return { about: { ...summaryOf(row), website: row.repository?.url ?? row.websiteUrl }, ways };
  }

  async #address(): Promise<string> {
    const address = await this.#options.address();
    if (address) return address;
    throw new PatchbayError(
      "CONFLICT",
      phrase("The registry's address cannot be read. Check mcp.registry in settings.json."),
    );
  }
}

const notSaved = (said: Phrase) => new PatchbayError("BAD_REQUEST", said);
const cannotInstall = (name: string, reason: Phrase) =>
  new PatchbayError("BAD_REQUEST", phrase("{name} cannot be installed. {reason}", { name, reason }));
const changed = () =>
  new PatchbayError(
    "CONFLICT",
    phrase("This server has changed since it was shown. Read it again, then decide."),
  );
