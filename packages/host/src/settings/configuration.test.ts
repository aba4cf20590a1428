import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openWorld } from "../testing/world.ts";
import { Providers } from "./providers.ts";

const apiKey = "dummy-key-0123456789";
const secretsFile = "patchbay/secrets/secrets.json";

function keychainInMemory() {
  const keychain = {
    value: undefined,
    get: async () => keychain.value,
    set: async (value) => {
      keychain.value = value;
    },
  };
  return keychain;
}

async function addProvider(world, key = apiKey) {
  await world.api.providers.save({
    id: "test",
    config: { type: "anthropic", baseURL: world.model.baseURL },
    apiKey: key,
  });
}

test("a typed key is checked and used, and is in no setting, answer or log", async () => {
  const world = await openWorld({ apiKey });
  world.scratch.write("patchbay/settings.json", '{\n  // mine\n  "future": true\n}\n');
  await addProvider(world, "wrong-key-0123456789");
  await expect(world.api.providers.models({ id: "test" })).rejects.toThrow(/key/);
  await addProvider(world);
  expect((await world.api.providers.models({ id: "test" })).models.map((model) => model.id)).toEqual([
    "scripted",
  ]);

  const settings = await world.api.settings.update({ model: "test/scripted" });
  await world.chat();
  expect(world.lastRequest().headers["x-api-key"]).toBe(apiKey);
  expect(settings).toMatchObject({ secretStorage: "file", providers: [{ id: "test", key: "stored" }] });
  expect(statSync(join(world.scratch.root, secretsFile)).mode & 0o777).toBe(0o600);
  const file = world.scratch.read("patchbay/settings.json");
  expect(file).toMatch(/\/\/ mine\s+"future": true/);
  expect(JSON.stringify([file, settings, world.logged])).not.toContain("key-0123456789");

  await world.api.providers.remove({ id: "test" });
  const { providers, model } = await world.api.settings.get();
  expect([providers, model]).toEqual([[], undefined]);
  expect(world.scratch.read(secretsFile)).not.toContain(apiKey);
});

test("a save whose check fails leaves the key and the address that worked", async () => {
  const world = await openWorld({ apiKey });
  await addProvider(world);
  const config = { type: "anthropic", baseURL: world.model.baseURL };
  for (const mistake of [
    { apiKey: "mistyped" },
    { config: { ...config, baseURL: `${config.baseURL}/nope` } },
  ])
    await expect(world.api.providers.save({ id: "test", config, check: true, ...mistake })).rejects.toThrow();
  expect((await world.api.settings.get()).providers).toMatchObject([{ config, key: "stored" }]);
  await world.chat();
  expect(world.lastRequest().headers["x-api-key"]).toBe(apiKey);
});

test("a stored key gives way to a variable, unless that is not set", async () => {
  const world = await openWorld({ apiKey, env: { MY_KEY: apiKey } });
  await addProvider(world, "old-key-0123456789");
  const moveTo = (apiKeyEnv) => {
    const config = { type: "anthropic", baseURL: world.model.baseURL, apiKeyEnv };
    return world.api.providers.save({ id: "test", config, check: true, forgetKey: true });
  };
  await expect(moveTo("UNSET_KEY")).rejects.toThrow("UNSET_KEY is not set");
  expect(world.scratch.read(secretsFile)).toContain("old-key");
  await moveTo("MY_KEY");
  expect(world.scratch.read(secretsFile)).not.toContain("old-key");
  await world.chat();
  expect(world.lastRequest().headers["x-api-key"]).toBe(apiKey);
});

test("with a keychain the file holds no key, and without that keychain's entry the error says what to do", async () => {
  const keychain = keychainInMemory();
  const world = await openWorld({ apiKey, keychain });
  await addProvider(world);
  expect((await world.api.settings.get()).secretStorage).toBe("keychain");
  expect(world.scratch.read(secretsFile)).not.toContain(apiKey);
  await world.restart();
  await world.chat();
  expect(world.lastRequest().headers["x-api-key"]).toBe(apiKey);

  keychain.value = undefined;
  await world.restart();
  await expect(world.begin()).rejects.toThrow(/Unlock the system keychain/);
});

test("a vendor's variables work with no settings, and with neither a chat is refused with what to set", async () => {
  const env = {};
  const world = await openWorld({ apiKey, env });
  world.scratch.write("patchbay/settings.json", "");
  await expect(world.begin()).rejects.toThrow(/ANTHROPIC_API_KEY, OPENAI_API_KEY, GEMINI_API_KEY/);
  expect((await world.api.agents.list({})).agents).toEqual([]);

  Object.assign(env, { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: new URL(world.model.baseURL).origin });
  await world.restart();
  await world.chat();
  expect(world.lastRequest()).toMatchObject({
    model: expect.stringMatching(/^claude/),
    headers: { "x-api-key": apiKey },
  });
});

test("a proxy's key goes to the proxy, and to the vendor only from an entry that names its variable", async () => {
  const env = { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: "http://127.0.0.1:1" };
  function accessWith(stored, entry) {
    const providers = new Map([["mine", { type: "anthropic", ...entry }]]);
    return new Providers({ providers }, env, { get: async () => stored }).access("mine");
  }
  const baseURL = "https://api.anthropic.com/v1";
  expect((await accessWith(undefined, { baseURL })).apiKey).toBeUndefined();
  expect(await accessWith(undefined, { baseURL, apiKeyEnv: "ANTHROPIC_API_KEY" })).toMatchObject({
    apiKey,
    baseURL,
  });
  expect(await accessWith(undefined)).toMatchObject({ apiKey, baseURL: "http://127.0.0.1:1/v1" });
  expect(await accessWith("the-vendors")).toEqual({ id: "mine", type: "anthropic", apiKey: "the-vendors" });
});

test("a key stored for a proxy is not sent to another address while its entry cannot be read", async () => {
  const env = {};
  const world = await openWorld({ env });
  const config = { type: "anthropic", baseURL: `${world.model.baseURL}/proxy` };
  await world.api.providers.save({ id: "anthropic", config, apiKey: "the-key-of-the-proxy" });
  Object.assign(env, { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: new URL(world.model.baseURL).origin });
  await world.restart(async () => world.scratch.write("patchbay/settings.json", "{"));
  await world.chat();
  expect(world.lastRequest()?.headers["x-api-key"]).toBe(apiKey);
});

test("a new provider does not get the key of one of that name that was removed by hand", async () => {
  const world = await openWorld();
  await addProvider(world);
  await world.restart(async () => world.scratch.write("patchbay/settings.json", "{}"));
  await world.api.providers.save({ id: "test", config: { type: "openai", baseURL: world.model.baseURL } });
  await world.api.settings.update({ model: "test/scripted" });
  await world.chat();
  expect(JSON.stringify(world.lastRequest().headers)).not.toContain(apiKey);
});

test("a provider with its own address and no key does not get the vendor's", async () => {
  const world = await openWorld({ env: { OPENAI_API_KEY: apiKey } });
  world.writeSettings({ providers: { test: { type: "openai", baseURL: world.model.baseURL } } });
  await world.chat();
  expect(world.model.requests).toHaveLength(1);
  expect(JSON.stringify(world.lastRequest().headers)).not.toContain(apiKey);
  expect((await world.api.settings.get()).providers).toContainEqual(
    expect.objectContaining({ id: "test", key: "none" }),
  );
});

test("an edit by hand reaches open windows, and a file that does not parse is named and left alone", async () => {
  const world = await openWorld();
  const events = await world.api.events();
  await events.next();
  const save = () => world.scratch.write("patchbay/settings.json", '{ "model": }');
  const path = save();
  // The watcher takes its first look on another thread, which may be after the first save.
  const saving = setInterval(save, 1000);
  const { value } = await events.next().finally(() => clearInterval(saving));
  expect(value).toEqual({ type: "configuration" });

  expect((await world.api.settings.get()).problems).toEqual([
    { file: path, message: "line 1, column 12: value expected" },
  ]);
  await expect(world.api.settings.update({ mcpMode: "disabled" })).rejects.toThrow(
    `${path}: line 1, column 12`,
  );
  expect(world.scratch.read("patchbay/settings.json")).toBe('{ "model": }');
});
