// biome-ignore-all lint/suspicious/noTemplateCurlyInString: entries and mcp.json write variables so
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createScratch } from "@patchbay/testkit";
import { readMarker, startHttpStub, stubServer } from "@patchbay/testkit/mcp";
import { makeBundle, startRegistry, stubBundle } from "@patchbay/testkit/registry";
import { expect, onTestFinished, test } from "vitest";
import { call, mcpTools, openWorld } from "../testing/world.ts";

const secret = "correct horse battery";

async function withRegistry(servers = [], options = {}) {
  const registry = await startRegistry(servers);
  onTestFinished(registry.close);
  const world = await openWorld({ settings: { mcp: { registry: registry.url } }, ...options });
  const names = async (query, page = {}) =>
    (await world.api.registry.search({ query, ...page })).servers.map(({ name }) => name);
  async function install(request) {
    const { name, shown } = await world.api.registry.plan(request);
    return (await world.api.registry.install({ ...request, name, fingerprint: shown.fingerprint })).id;
  }
  async function callEcho(id) {
    await world.meetServers();
    world.model.push(call(`mcp__${id}__echo`, { text: secret }), { text: "Done." });
    await world.chat({ permission: "full" });
    return world.lastResult();
  }
  const upload = async (bytes) => (await world.api.registry.upload({ base64: bytes.toString("base64") })).id;
  const bundles = join(world.scratch.home, "data", "bundles");
  const kept = () => readdirSync(bundles, { recursive: true }).filter((name) => name !== ".waiting");
  return { registry, world, names, install, callEcho, upload, kept };
}

test("the registry is fetched only when asked, in pages and then by its changes, and a failure keeps the copy", async () => {
  const filler = Array.from({ length: 230 }, (_, index) => ({ name: `test.filler/n${index}` }));
  const { registry, world, names } = await withRegistry([
    { name: "test.a/almanac", description: "Tides, and the\u001b[2J\nweather." },
    { name: "test.a/no slash or\u0000name" },
    { name: "test.a/sky", title: "Météo", packages: "none" },
    { name: "test.a/weather" },
    { name: "test.b/weather" },
    ...filler,
  ]);
  const { api } = world;
  expect(await api.registry.search({ query: "Jira" })).toMatchObject({
    integrations: ["atlassian"],
    servers: [],
  });
  expect(registry.requests).toEqual([]);

  const answers = await Promise.all([api.registry.refresh(), api.registry.refresh()]);
  expect(answers).toEqual([0, 1].map(() => ({ servers: 234, unreadable: 1 })));
  expect(registry.requests).toHaveLength(3);
  expect(await names("WEATHER")).toEqual(["test.a/weather", "test.b/weather", "test.a/almanac"]);
  expect((await api.registry.search({ query: "tides weather" })).servers).toMatchObject([
    { description: "Tides, and the [2J weather." },
  ]);
  expect([await names("meteo"), await names("%")]).toEqual([["test.a/sky"], []]);
  expect(await names("filler", { offset: 220, limit: 50 })).toHaveLength(10);

  registry.publish({ name: "test.a/weather" }, "deprecated");
  registry.publish({ name: "test.a/almanac" }, "deleted");
  registry.publish({ name: "test.b/weather", version: "2.0.0" });
  registry.publish({ name: "test.b/weather" }, "deleted");
  let troubles = 2;
  registry.faults.answer = () => (troubles-- > 0 ? { status: 503 } : undefined);
  await api.registry.refresh();
  expect(registry.requests).toHaveLength(6);
  const current = [
    { name: "test.b/weather", version: "2.0.0", deprecated: false },
    { name: "test.a/weather", deprecated: true },
  ];
  expect((await api.registry.search({ query: "weather" })).servers).toMatchObject(current);

  for (const each of filler) registry.publish(each, "deleted");
  const endless = JSON.stringify({ servers: [], metadata: { nextCursor: "again" } });
  for (const [fault, cause] of [
    [{ status: 500 }, "HTTP 500"],
    [{ status: 200, body: "<html>" }, "not valid JSON"],
    [{ status: 200, body: "{}" }, "not a list"],
    [{ status: 200, body: endless }, "never end"],
  ]) {
    registry.faults.answer = (url) => (url.searchParams.has("cursor") ? fault : undefined);
    await expect(api.registry.refresh()).rejects.toThrow(cause);
  }
  await registry.close();
  await world.restart();
  await expect(world.api.registry.refresh()).rejects.toThrow("Could not fetch");
  expect(await world.api.registry.search({ query: "filler" })).toMatchObject({ total: 230 });

  world.scratch.write("patchbay/data/registry.sqlite", "damaged");
  expect((await world.api.registry.search({ query: "filler" })).copy).toBeUndefined();
  world.writeSettings({ mcp: { registry: "not an address" } });
  expect((await world.api.registry.search({})).address).toBeUndefined();
});

test("a package is installed as shown and reaches a tool call, and its secret stays in the store", async () => {
  const tools = createScratch();
  onTestFinished(tools.remove);
  const marker = join(tools.root, "marker");
  const { command, args } = stubServer({ marker });
  const npx = tools.write(
    "bin/npx",
    `#!/bin/sh\nprintf '%s\\n' "$@" > '${tools.root}/args'\nexec '${command}' '${args.join("' '")}'\n`,
  );
  chmodSync(npx, 0o755);
  const entry = (version) => ({
    name: "test.acme/notes-mcp",
    version,
    packages: [
      {
        registryType: "npm",
        identifier: "@acme/notes",
        version,
        transport: { type: "stdio" },
        packageArguments: [{ type: "positional", value: "${MINE}" }],
        environmentVariables: [{ name: "NOTES_LOGIN", isSecret: true, isRequired: true }],
      },
    ],
  });
  const { registry, world, install, callEcho } = await withRegistry([entry("1.0.0")], {
    env: { PATH: dirname(npx) + delimiter + process.env.PATH, MINE: "private" },
    servers: () => ({ notes: { command: "mine", disabled: true } }),
  });
  const { api, scratch } = world;
  const closed = await world.chat({ only: [] });
  await api.registry.refresh();
  const before = scratch.read("patchbay/mcp.json");
  const request = { from: { server: "test.acme/notes-mcp" }, values: { NOTES_LOGIN: secret } };
  const { name, shown } = await api.registry.plan(request);
  expect([name, shown.target]).toEqual(["acme-notes", "npx -y @acme/notes@1.0.0 ${MINE}"]);
  const asShown = { ...request, name, fingerprint: shown.fingerprint };
  await expect(api.registry.install({ ...asShown, name: "notes" })).rejects.toThrow("already exists");
  await expect(api.registry.install({ ...asShown, values: {} })).rejects.toThrow(
    "NOTES_LOGIN: Enter a value.",
  );
  registry.publish(entry("1.0.1"));
  await api.registry.refresh();
  await expect(api.registry.install(asShown)).rejects.toThrow("changed since it was shown");
  expect(scratch.read("patchbay/mcp.json")).toBe(before);

  const id = await install(request);
  expect(existsSync(marker)).toBe(false);
  expect(await callEcho(id)).toBe("echo: •••secret•••");
  expect(tools.read("args")).toBe("-y\n@acme/notes@1.0.1\n${MINE}\n");
  expect(readMarker(marker)[0].env.NOTES_LOGIN).toBe(secret);
  await world.turn(closed);
  expect(mcpTools(world.lastRequest())).toEqual([]);

  const { server } = await api.servers.get({ id });
  const file = join(scratch.root, "export");
  await api.exportData({ file });
  const exported = gunzipSync(readFileSync(file)).toString();
  expect(exported).toContain("${secret:NOTES_LOGIN}");
  expect(
    [exported, scratch.read("patchbay/mcp.json"), JSON.stringify(server), ...world.logged].join(),
  ).not.toContain(secret);

  await api.servers.save({ name: "other", definition: server.definition });
  expect((await api.servers.get({ id: "other" })).server.reason).toBe(
    "the secret NOTES_LOGIN has not been entered",
  );
  await api.servers.save({ name: "renamed", replaces: id, definition: server.definition });
  expect((await api.servers.check({ id: "renamed", restart: true })).server.state).toBe("connected");
  await api.servers.setSecret({ id: "renamed", name: "NOTES_LOGIN", value: "a second one" });
  await api.servers.check({ id: "renamed" });
  expect(readMarker(marker).findLast(({ env }) => env).env.NOTES_LOGIN).toBe("a second one");

  world.model.push(
    call("register_mcp_server", { name: "renamed", command, env: { A: "${secret:NOTES_LOGIN}" } }),
    { text: "No." },
  );
  await world.chat({ permission: "full" });
  expect(world.lastResult()).toContain("Only the person");
  await api.servers.remove({ id: "renamed" });
  expect(scratch.read("patchbay/secrets/secrets.json")).not.toContain("NOTES_LOGIN");
});

test("a remote server gets its header from the store", async () => {
  const stub = await startHttpStub({ tokens: ["dummy-token"] });
  onTestFinished(stub.close);
  const { port } = new URL(stub.url);
  const remote = {
    type: "streamable-http",
    url: stub.url.replace(port, "{port}"),
    variables: { port: { format: "number" } },
    headers: [{ name: "Authorization", value: "Bearer {key}", isSecret: true }],
  };
  const { world, install, callEcho } = await withRegistry([{ name: "test.acme/linear", remotes: [remote] }]);
  await world.api.registry.refresh();
  const from = { server: "test.acme/linear" };
  await expect(install({ from, values: { port, key: "two\nlines" } })).rejects.toThrow("HTTP does not allow");
  const id = await install({ from, values: { port, key: "dummy-token" } });
  expect(await callEcho(id)).toContain("echo:");
  expect(JSON.parse(world.scratch.read("patchbay/mcp.json")).mcpServers).toEqual({
    "acme-linear": { type: "http", url: stub.url, headers: { Authorization: "Bearer ${secret:key}" } },
  });
});

test("a bundle is downloaded or sent, runs from its folder, and stays until no server or removal has a use for it", async () => {
  const { registry, world, install, callEcho, upload, kept } = await withRegistry();
  const { api } = world;
  const bytes = await stubBundle(stubServer());
  const hosted = registry.host(bytes);
  registry.publish({
    name: "test.acme/notes",
    packages: [{ ...hosted, fileSha256: "0".repeat(64) }, hosted],
  });
  await api.registry.refresh();
  const server = "test.acme/notes";
  expect(await api.registry.plan({ from: { server, way: 1 } })).toMatchObject({
    download: hosted.identifier,
  });
  expect(registry.requests).toHaveLength(1);
  await expect(api.registry.download({ server, way: 0 })).rejects.toThrow(
    `its SHA-256 is ${hosted.fileSha256}`,
  );
  expect(kept()).toEqual([]);

  const values = { api_key: secret };
  const id = await install({
    from: { bundle: (await api.registry.download({ server, way: 1 })).id },
    values,
  });
  const sent = await upload(bytes.subarray(0, 100));
  await api.registry.upload({ id: sent, base64: bytes.subarray(100).toString("base64") });
  const second = await install({ from: { bundle: sent, sha256: hosted.fileSha256.toUpperCase() }, values });
  const saved = join((await api.servers.get({ id })).server.definition.cwd, "saved.txt");
  writeFileSync(saved, "mine");
  await api.servers.remove({ id });
  await api.removed.empty({});
  expect(await callEcho(second)).toBe("echo: •••secret•••");

  await api.servers.remove({ id: second });
  await api.servers.remove({ id: await install({ from: { bundle: await upload(bytes) }, values }) });
  const { removals } = await api.removed.list({});
  expect(removals).toMatchObject([id, second].map((title) => ({ cause: "removed-server", title })));
  await api.removed.discard({ id: removals[0].id });
  await api.removed.restore({ id: removals[1].id });
  expect((await api.servers.get({ id: second })).server.reason).toContain("api_key has not been entered");
  expect(readFileSync(saved, "utf8")).toBe("mine");
  await api.servers.remove({ id: second });
  await api.removed.empty({});
  expect(kept()).toEqual([]);

  await upload(bytes);
  await world.restart();
  expect(kept()).toEqual([]);
});

test("a server that the person wrote comes back from Recently removed as they wrote it", async () => {
  const entry = { command: "notes", args: ["--all"], env: { TOKEN: "written-in-place" }, timeout: 5000 };
  const { api, scratch } = await openWorld({ servers: () => ({ "My notes": entry }) });
  const written = () => JSON.parse(scratch.read("patchbay/mcp.json")).mcpServers;
  await api.servers.remove({ id: "My notes" });
  expect(written()).toEqual({});
  const { removals } = await api.removed.list({});
  expect(removals).toMatchObject([{ cause: "removed-server", title: "My notes" }]);
  expect(JSON.stringify(removals)).not.toContain("written-in-place");
  await api.removed.restore({ id: removals[0].id });
  expect(written()).toEqual({ "My notes": entry });
});

test("a bundle that leaves its folder, or is not what it says, is refused and leaves nothing", async () => {
  const { world, install, upload, kept } = await withRegistry();
  const manifest = { name: "a", version: "1", server: { type: "binary", mcp_config: { command: "bin/a" } } };
  const zip = (files, more = {}) => makeBundle({ ...manifest, ...more }, files);
  /** The zip library writes no such name itself. */
  async function withName(name) {
    const standIn = "Q".repeat(name.length);
    return Buffer.from(
      (await zip({ [standIn]: "x" })).toString("latin1").replaceAll(standIn, name),
      "latin1",
    );
  }
  /** Overwrites a field in the directory's record of the last file. */
  async function withField(offset, value) {
    const bytes = await zip({ big: Buffer.alloc(100_000) });
    bytes.writeUInt32LE(value, bytes.lastIndexOf("PK\x01\x02") + offset);
    return bytes;
  }
  const before = world.scratch.read("patchbay/mcp.json");
  const absolute = join(world.scratch.root, "escaped");
  for (const [bundle, cause] of [
    ...["../escaped", "a/../../escaped", "..\\escaped", absolute, "C:/escaped"].map((name) => [
      withName(name),
      "outside",
    ]),
    [zip({ link: { link: absolute } }), "outside"],
    [zip({ "a/link": { link: "../.." } }), "outside"],
    [zip({ here: { link: "." }, link: { link: "here/.." } }), "outside"],
    [zip({ "a/link": { link: ".." }, "a/link/up": { link: "../.." } }), "unpacked"],
    [zip({}, { server: { type: "binary", mcp_config: { command: "../a" } } }), "outside"],
    [withField(24, 10), "too many bytes"],
    [withField(24, 2 ** 31), "larger than 1024 MB"],
    [withField(16, 1), "CRC-32"],
    [zip({}, { server: 1 }), "manifest.json is not valid (server"],
    [zip({}, { compatibility: { platforms: ["beos"] } }), "only on beos"],
    [Buffer.from("not a zip"), "not a bundle"],
  ]) {
    await expect(install({ from: { bundle: await upload(await bundle) } }), cause).rejects.toThrow(cause);
    expect(kept(), cause).toEqual([]);
  }
  expect([existsSync(absolute), world.scratch.read("patchbay/mcp.json")]).toEqual([false, before]);

  const sound = await zip({ "bin/a": "#!/bin/sh", "lib/.bin/a": { link: "../../bin/a" } });
  const signed = Buffer.concat([sound, Buffer.from("MCPB_SIG_V1 a signature MCPB_SIG_END")]);
  const { server } = await world.api.servers.get({
    id: await install({ from: { bundle: await upload(signed) } }),
  });
  expect(readlinkSync(join(server.definition.cwd, "lib/.bin/a"))).toBe("../../bin/a");
  expect(statSync(server.definition.command).mode & 0o100).toBeTruthy();
});
