import { socketLink } from "@patchbay/client";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect, test } from "vitest";
import { mcpTools, openWorld } from "../testing/world.ts";

const get = (world, token, path = "/api/agents") =>
  fetch(world.server.url + path, { headers: { authorization: `Bearer ${token}` } });
const idle = (api, id) => expect.poll(async () => (await api.agents.get({ id })).agent.status).toBe("idle");
const trade = async (world, { url }) =>
  fetch(`${world.server.url}/api/session`, {
    method: "POST",
    body: JSON.stringify({ code: new URL(url).hash.slice("#code=".length) }),
  });

test("a token outlasts a restart, and only its hash is stored", async () => {
  const world = await openWorld();
  const { token } = await world.guest("ada");
  await world.restart();
  expect((await get(world, token)).status).toBe(200);
  expect(world.logged.join("")).not.toContain(token);
  // Dividing by the count fails unless there is such a row.
  await world.sql(`select 1 / count(*) from account_token where hash = encode(sha256('${token}'), 'hex')`);
});

test("revoking shuts the socket, the stream and unused links, stops the turn, and keeps the chats", async () => {
  const world = await openWorld();
  const ada = await world.guest("ada");
  const bob = await world.guest("bob");
  world.model.push({ text: "Working", hold: new Promise(() => {}) });
  const { agent } = await ada.api.agents.start({ workspace: world.scratch.workspace, message: "go" });
  await expect.poll(() => world.model.requests).toHaveLength(1);
  const link = await ada.api.browserLink();
  const stream = (await get(world, ada.token, "/api/events")).text().catch(() => "cut off");

  await world.api.accounts.revoke({ name: "ada" });
  await ada.closed;
  expect(await stream).toBe("cut off");
  expect((await trade(world, link)).status).toBe(401);
  await expect(socketLink(world.server.url, ada.token)).rejects.toThrow("Could not connect");
  expect((await bob.api.agents.list({})).agents).toEqual([]);
  expect((await world.api.accounts.list()).accounts).toMatchObject([
    { name: "local", access: "owner" },
    { name: "ada", access: "revoked" },
    { name: "bob", access: "token" },
  ]);

  const again = await world.guest("ada");
  expect((await again.api.agents.items({ id: agent.id })).items.at(-1)).toMatchObject({ outcome: "stopped" });
  await world.restart();
  expect([(await get(world, ada.token)).status, (await get(world, again.token)).status]).toEqual([401, 200]);
});

test("an account's browser link gives its own token, not the owner's", async () => {
  const world = await openWorld();
  const ada = await world.guest("ada");
  expect(await (await trade(world, await ada.api.browserLink())).json()).toEqual({ token: ada.token });
});

test("a name that is taken, reserved, unknown or malformed is refused with the reason", async () => {
  const { api } = await openWorld();
  await api.accounts.add({ name: "Zoe\u0308" });
  await expect(api.accounts.add({ name: "Zoë" })).rejects.toThrow("has a token already");
  await expect(api.accounts.add({ name: "local" })).rejects.toThrow("owner's account");
  await expect(api.accounts.revoke({ name: "local" })).rejects.toThrow("owner's account");
  await expect(api.accounts.revoke({ name: "nobody" })).rejects.toThrow('no account "nobody"');
  for (const name of ["", "a:b", "../a", "a b", "x".repeat(65)])
    await expect(api.accounts.add({ name })).rejects.toThrow("Use up to 64");
});

test("a server that the owner renames stays off in another account's chat, which cannot register servers", async () => {
  const world = await openWorld({ servers: () => ({ a: stubServer() }) });
  const { api } = await world.guest("ada");
  const { workspace } = world.scratch;
  const { id } = (await api.agents.start({ workspace, message: "go", disabledServers: ["a"] })).agent;
  await idle(api, id);

  await world.api.servers.save({ name: "b", replaces: "a", definition: { type: "stdio", ...stubServer() } });
  await api.servers.check({ id: "b", workspace });
  await api.agents.send({ id, message: "again" });
  await idle(api, id);
  expect((await api.agents.get({ id })).agent.disabledServers).toEqual(["b"]);
  expect(mcpTools(world.lastRequest())).toEqual([]);
  expect(world.lastRequest().tools).not.toContain("register_mcp_server");
});
