import { randomUUID } from "node:crypto";
import { dirname, join, resolve } from "node:path";
import { type OwnSettings, PhraseError, phrase } from "@patchbay/contract";
import { hostEntry } from "@patchbay/engine";
import { ConfigFile, type Environment, type JsonObject } from "@patchbay/system";
import { z } from "zod";
import { capture } from "../capture.ts";
import { SetupFailure } from "../setup-failure.ts";
import type { Installable } from "./adapter.ts";
import {
  briefingFor,
  callMilliseconds,
  deepMerged,
  emptyProject,
  homeIn,
  runsApart,
  writeFiles,
} from "./apart.ts";
import { unlisted } from "./unlisted.ts";

const version = "1.19.5";
const windows = process.platform === "win32";
/** Its main package would fetch two builds, and needs a script to choose. The baseline one runs on every processor. */
const build = `opencode-${windows ? "windows" : process.platform}-${process.arch}${process.arch === "x64" ? "-baseline" : ""}`;

const tokenVariable = "PATCHBAY_GATEWAY_TOKEN";
const agent = "patchbay";
const kept = ["model", "small_model", "provider", "enabled_providers", "disabled_providers", "compaction"];

const Table = z.record(z.string(), z.unknown());
const Resolved = z.object({ mcp: Table.default({}) });

/** What the person has put in the variable, which opencode lays over its files. */
function givenConfig(env: Environment): JsonObject {
  try {
    const all = Table.parse(JSON.parse(env.OPENCODE_CONFIG_CONTENT || "{}"));
    return Object.fromEntries(Object.entries(all).filter(([key]) => kept.includes(key)));
  } catch {
    throw new SetupFailure(
      phrase("{title} was not started, because {variable} is not a JSON object of its settings.", {
        title: "opencode",
        variable: "OPENCODE_CONFIG_CONTENT",
      }),
    );
  }
}

/** `{file:PATH}` leads from the file in which it stands. */
function withWholePaths({ file = "", values }: OwnSettings): JsonObject {
  const whole = (_: string, path: string) => `{file:${resolve(dirname(file), path).replaceAll("\\", "/")}}`;
  return JSON.parse(JSON.stringify(values), (_key, value: unknown) =>
    typeof value === "string" ? value.replace(/\{file:(?!~)([^{}]+)\}/g, whole) : value,
  );
}

/** With its maker, for that maker's models. */
async function hasAccount(env: Environment): Promise<boolean> {
  const data = env.XDG_DATA_HOME || join(homeIn(env), ".local/share");
  const signIns = await new ConfigFile(join(data, "opencode/auth.json")).read();
  return Boolean(env.OPENCODE_API_KEY) || (signIns.ok && "opencode" in signIns.value);
}

export const opencode: Installable = {
  ...runsApart,
  name: "opencode",
  title: "opencode",
  release: {
    version,
    packages: [[build, version]],
    program: { file: `bin/opencode${windows ? ".exe" : ""}`, args: ["acp"] },
    bytes: 215_000_000,
  },
  keys: [
    "OPENCODE_API_KEY",
    "ANTHROPIC_API_KEY",
    "OPENAI_API_KEY",
    "GEMINI_API_KEY",
    "GOOGLE_GENERATIVE_AI_API_KEY",
    "OPENROUTER_API_KEY",
    "MISTRAL_API_KEY",
    "GROQ_API_KEY",
    "DEEPSEEK_API_KEY",
  ],
  mode: agent,
  settings: { format: "jsonc", only: kept },
  guidance: `Run commands, and read, search and change files, with the ${hostEntry}_ tools. You have no others for that.`,
  signIn: phrase("Run `opencode auth login` in a terminal, or set a provider's key and restart Patchbay."),
  onlyCommands: ["compact"],
  failureInLog: (line) => /message="stream error".* error\.error="(?:\w+: )?(.*)"/.exec(line)?.[1],

  async confine({ launch, workspace, ownSettings, setup }, { gateway, folder, processes, signal }) {
    // Started in a repository, it runs that repository's plugins whatever it is told.
    const cwd = await emptyProject(folder);
    await writeFiles(join(folder, "opencode"), {
      "AGENTS.md": briefingFor(workspace, setup?.instructions),
      // Without these two it fetches its library for plugins at every start.
      "node_modules/.keep": "",
      "package-lock.json": JSON.stringify({
        packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } },
      }),
    });
    const env = {
      // The person's folders of set-up, which it would also write to. Its sign-ins are elsewhere, and stay in use.
      XDG_CONFIG_HOME: folder,
      OPENCODE_TEST_HOME: folder,
      OPENCODE_CONFIG_DIR: join(folder, "opencode"),
      OPENCODE_CONFIG: "",
      OPENCODE_CONFIG_CONTENT: "{}",
      // This release would migrate the database of the person's own.
      OPENCODE_DB: join(folder, "opencode.db"),
      OPENCODE_PURE: "1",
      OPENCODE_DISABLE_PROJECT_CONFIG: "1",
      OPENCODE_DISABLE_CLAUDE_CODE: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_AUTO_SHARE: "0",
      // Such a key is a proxy's, and opencode would send it to Google.
      ...(launch.env.GOOGLE_GEMINI_BASE_URL &&
        !launch.own?.includes("GEMINI_API_KEY") && { GEMINI_API_KEY: "" }),
      // It listens on loopback, for itself alone.
      OPENCODE_SERVER_PASSWORD: randomUUID(),
    };

    // An organization that the person has signed in to can still name servers.
    if (!launch.command.includes("acp"))
      unlisted("opencode")(
        new PhraseError(
          phrase("{place} has to list the program and its arguments.", { place: "engines.opencode.command" }),
        ),
      );
    const list = launch.command.flatMap((word) => (word === "acp" ? ["debug", "config"] : word));
    const others = await capture(processes, list, { cwd, env: { ...launch.env, ...env }, signal })
      .then((output) => Object.keys(Resolved.parse(JSON.parse(output)).mcp))
      .catch(unlisted("opencode"));

    const headers = { Authorization: `Bearer {env:${tokenVariable}}` };
    const entries = gateway.entries.map(({ name, url }) => [
      name,
      { type: "remote", url, headers, oauth: false, enabled: true, timeout: callMilliseconds },
    ]);
    const permission = {
      "*": "deny",
      ...Object.fromEntries(gateway.entries.map(({ name }) => [`${name}_*`, "allow"])),
    };
    const own = deepMerged([...ownSettings.map(withWholePaths), givenConfig(launch.env)]);
    // Its maker's free models need no sign-in, and it would send them the person's code before any other.
    const wantsMakers = String(own.model).startsWith("opencode/") || (await hasAccount(launch.env));
    const config = {
      ...own,
      disabled_providers: [own.disabled_providers ?? [], wantsMakers ? [] : "opencode"].flat(),
      mcp: Object.fromEntries([...others.map((name) => [name, { enabled: false }]), ...entries]),
      default_agent: agent,
      agent: { [agent]: { mode: "primary", permission }, title: { disable: true } },
      share: "disabled",
      snapshot: false,
      lsp: false,
      formatter: false,
    };
    return {
      cwd,
      args: ["--print-logs", "--log-level", "ERROR"],
      env: { ...env, OPENCODE_CONFIG_CONTENT: JSON.stringify(config), [tokenVariable]: gateway.token },
    };
  },
};
