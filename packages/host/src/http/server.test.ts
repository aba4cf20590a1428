import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { socketLink } from "@patchbay/client";
import { limits } from "@patchbay/contract";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { openWorld } from "../testing/world.ts";

/** By node:http, since fetch will not send a Host header of one's choosing. */
async function http({ server }, method, path, body, headers = {}) {
  const outgoing = request(server.url, {
    method,
    path,
    headers: { authorization: `Bearer ${server.token}`, "content-type": "application/json", ...headers },
  });
  outgoing.on("error", () => {}).end(typeof body === "string" ? body : JSON.stringify(body));
  const [response] = await once(outgoing, "response");
  const answer = await text(response);
  const json = response.headers["content-type"]?.includes("json");
  return { status: response.statusCode, headers: response.headers, body: json ? JSON.parse(answer) : answer };
}

test("the public routes answer as documented", async () => {
  const world = await openWorld({ servers: () => ({ a: stubServer() }) });
  const { workspace } = world.scratch;
  const started = await http(world, "POST", "/api/agents", {
    workspace,
    message: "Hello",
    disabledServers: ["a"],
  });
  const agent = {
    title: "Hello",
    workspace,
    engine: "builtin",
    model: "test/m",
    permission: "ask",
    disabledServers: ["a"],
  };
  expect(started).toMatchObject({ status: 200, body: { agent: { ...agent, status: "running" } } });
  const { id } = started.body.agent;
  const path = `/api/agents/${id}`;
  await world.until(id, "idle");

  expect((await http(world, "GET", "/api/agents?limit=1")).body).toMatchObject({
    agents: [{ id, ...agent }],
  });
  expect((await http(world, "GET", path)).body).toMatchObject({ agent: { ...agent, status: "idle" } });
  expect((await http(world, "GET", `${path}/items?limit=1`)).body).toMatchObject({
    items: [{ kind: "turn-end" }],
    hasEarlier: true,
  });
  const patched = await http(world, "PATCH", path, { disabledServers: [], permission: "plan" });
  expect(patched.body.agent).toMatchObject({ title: "Hello", permission: "plan" });
  expect(patched.body.agent).not.toHaveProperty("disabledServers");
  expect(await http(world, "POST", `${path}/messages`, { message: "More" })).toMatchObject({
    status: 200,
    body: { agent: { id } },
  });
  expect(await http(world, "POST", `${path}/stop`)).toMatchObject({
    status: 200,
    body: { agent: { status: "idle" } },
  });
  expect(Object.keys((await http(world, "GET", "/api/openapi.json")).body.paths["/api/agents/{id}"])).toEqual(
    ["get", "patch", "delete"],
  );
});

test("a list outside the limits is refused, and nothing is written", async () => {
  const world = await openWorld({ servers: () => ({ a: stubServer() }) });
  const id = await world.chat({ disabledServers: ["a"] });
  const before = (await world.api.agents.get({ id })).agent;
  const many = (count) => Array.from({ length: count }, (_, index) => String(index).padEnd(64, "x"));

  for (const disabledServers of [
    many(257),
    [""],
    ["x".repeat(65)],
    [1],
    [null],
    [["a"]],
    ["\0"],
    ["\ud83d"],
    "a",
    {},
    null,
  ]) {
    const patch = await http(world, "PATCH", `/api/agents/${id}`, { title: "Changed", disabledServers });
    const start = await http(world, "POST", "/api/agents", {
      workspace: before.workspace,
      message: "x",
      disabledServers,
    });
    expect([patch.status, start.status, patch.body.message]).toEqual([
      400,
      400,
      expect.stringMatching(/^disabledServers/),
    ]);
  }
  expect((await world.api.agents.list({})).agents).toEqual([before]);
  expect((await http(world, "PATCH", `/api/agents/${id}`, { disabledServers: many(256) })).status).toBe(200);
});

test("malformed bodies are 400 with the cause, and a huge one is 413", async () => {
  const world = await openWorld();
  const { workspace } = world.scratch;
  const cases = [
    ["{ not json", /./],
    [[], /object/],
    [{ workspace, message: " " }, /cannot be empty/],
    [{ workspace: "relative", message: "x" }, /not an absolute path/],
    [{ workspace: `${workspace}/missing`, message: "x" }, /does not exist/],
    [{ workspace, message: "x", model: "nobody/m" }, /no provider "nobody"/],
    [{ workspace, message: "x", disabled_servers: ["a"] }, /disabled_servers/],
  ];
  for (const [body, message] of cases) {
    expect(await http(world, "POST", "/api/agents", body)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
  }
  expect(
    (await http(world, "POST", "/api/agents", { workspace, message: "x".repeat(limits.body) })).status,
  ).toBe(413);
});

test("an unknown agent, and another account's, is 404 on every route", async () => {
  const world = await openWorld();
  const theirs = await world.chat();
  await world.restart(() =>
    world.sql(
      `truncate transcript_item, history_entry; insert into account (id) values ('other'); update coding_agent set account_id = 'other'`,
    ),
  );
  for (const id of [theirs, crypto.randomUUID(), "nonsense", "%00"]) {
    const routes = [
      ["GET", ""],
      ["PATCH", "", { title: "x" }],
      ["DELETE", ""],
      ["GET", "/items"],
      ["GET", "/events"],
      ["POST", "/stop"],
      ["POST", "/messages", { message: "x" }],
    ];
    for (const [method, path, body] of routes)
      expect((await http(world, method, `/api/agents/${id}${path}`, body)).status).toBe(404);
  }
  expect((await world.api.agents.list({})).agents).toEqual([]);
});

test("a request needs the token, a loopback Host and no foreign Origin, on the socket too", async () => {
  const world = await openWorld();
  const { url, token } = world.server;
  const status = async (headers) => (await http(world, "GET", "/api/agents", undefined, headers)).status;
  expect(await status({ authorization: "" })).toBe(401);
  expect(await status({ authorization: "Bearer wrong" })).toBe(401);
  expect(await status({ host: "127.0.0.1.example.test" })).toBe(403);
  expect(await status({ origin: "http://example.test" })).toBe(403);
  expect(await status({ origin: "http://127.0.0.1:1" })).toBe(403);
  expect(await status({ origin: url })).toBe(200);

  await expect(socketLink(url, "wrong")).rejects.toThrow("Could not connect");
  const foreign = new WebSocket(`${url}/api/socket`, {
    origin: "http://example.test",
    headers: { authorization: `Bearer ${token}` },
  });
  expect((await once(foreign, "error"))[0].message).toContain("403");
});

test("a browser link gives the token once, and the page is served under the CSP from its folder alone", async () => {
  const world = await openWorld();
  const code = new URL((await world.api.browserLink()).url).hash.slice("#code=".length);
  const trade = () => http(world, "POST", "/api/session", { code }, { authorization: "" });
  expect((await trade()).body).toEqual({ token: world.server.token });
  expect((await trade()).status).toBe(401);

  world.scratch.write("web/index.html", "<p>app</p>");
  const page = await http(world, "GET", "/", undefined, { authorization: "" });
  expect(page).toMatchObject({
    body: "<p>app</p>",
    headers: { "content-security-policy": expect.stringContaining("default-src 'none'") },
  });
  for (const path of ["/../patchbay/settings.json", "/%2e%2e/patchbay/settings.json", "/%"]) {
    expect((await http(world, "GET", path)).status).toBe(404);
  }
});
