import { startHttpStub, startProtectedServer } from "@patchbay/testkit/mcp";
import { describe, expect, onTestFinished, test } from "vitest";
import { callContext, createWorld, echo, textOf, toolNames } from "../testing/world.ts";

async function setUp({ server: serverOptions = {}, entry = {}, timings = {} } = {}) {
  const server = await startProtectedServer(serverOptions);
  onTestFinished(() => server.close());
  const world = createWorld({ timings });
  world.define({ work: { url: server.url, ...entry } });
  const begin = async () => (await world.mcp.signIns.begin(world.scope, "work")).url;
  const signIn = async () => {
    await server.consent(await begin());
    await expect.poll(() => world.row("work")).toMatchObject({ state: "connected", signingIn: false });
  };
  const refreshes = () => server.tokenRequests.filter(({ grantType }) => grantType === "refresh_token");
  return { server, world, begin, signIn, refreshes };
}

describe("OAuth", () => {
  test("goes from not connected through the browser to a call, and survives a restart", async () => {
    const { server, world, begin } = await setUp();
    await world.mcp.check(world.scope, "work", {});
    expect(await world.row("work")).toMatchObject({
      state: "not-connected",
      signInMethods: ["oauth", "token"],
    });
    expect((await world.grant()).ids).toEqual([]);

    const url = await begin();
    expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
      code_challenge_method: "S256",
      resource: server.url,
    });
    expect(await world.row("work")).toMatchObject({ state: "not-connected", signingIn: true });
    expect(await server.consent(url)).toContain("You are signed in");
    expect(await echo(await world.turn(), "work")).toBe("echo: hi");

    await world.restart();
    expect(await world.row("work")).toMatchObject({
      state: "connected",
      credential: "oauth",
      protocolVersion: "2026-07-28",
    });
    expect(await echo(await world.turn(), "work")).toBe("echo: hi");
    const outsideTheVault = JSON.stringify([
      [...world.cache.values],
      world.scratch.read("patchbay/mcp.json"),
    ]);
    expect(outsideTheVault).not.toContain(server.accessTokens[0]);
  });

  test("three calls on an expired token share one refresh, whose single-use token is kept", async () => {
    const { server, world, signIn, refreshes } = await setUp();
    await signIn();
    const grant = await world.turn();
    await server.expireAccessTokens();

    const answers = await Promise.all(["a", "b", "c"].map((text) => echo(grant, "work", text)));
    expect(answers).toEqual(["echo: a", "echo: b", "echo: c"]);
    expect(refreshes()).toMatchObject([{ ok: true, resource: server.url }]);
    expect(server.calls).toHaveLength(3);

    await world.restart();
    await server.expireAccessTokens();
    expect(await echo(await world.turn(), "work")).toBe("echo: hi");
  });

  test("a refused refresh shows as expired, and a new sign-in mends even the running turn", async () => {
    const { server, world, signIn, refreshes } = await setUp();
    await signIn();
    const grant = await world.turn();
    await server.revokeGrant();

    await expect(echo(grant, "work")).rejects.toThrow("sign in to it in Settings");
    await world.mcp.check(world.scope, "work", {});
    expect(await world.row("work")).toMatchObject({ state: "expired" });
    expect(refreshes()).toHaveLength(1);
    await expect(echo(await world.turn(), "work")).rejects.toThrow("needs a new sign-in");

    await signIn();
    expect(await echo(grant, "work")).toBe("echo: hi");
  });

  test.each([
    ["expired", { refreshToken: undefined }],
    ["connected", {}],
  ])("a token past its expiry shows as %s, by whether it can be renewed", async (state, lacking) => {
    const { world, signIn } = await setUp();
    await signIn();
    const stored = JSON.parse(world.vault.values.get("me/mcp:work"));
    world.vault.values.set("me/mcp:work", JSON.stringify({ ...stored, ...lacking, expiresAt: 1 }));
    await world.restart();
    expect(await world.row("work")).toMatchObject({ state });
    await signIn();
  });

  test("a key beside an offer of OAuth leaves both ways open", async () => {
    const { world, signIn } = await setUp({ entry: { headers: { "X-Gateway-Key": "right" } } });
    await world.mcp.check(world.scope, "work");
    expect(await world.row("work")).toMatchObject({
      state: "not-connected",
      reason: expect.stringContaining("X-Gateway-Key"),
    });
    await signIn();
  });

  test.each(["reset", "503"])(
    "an authorization server that is down (%s) signs nobody out",
    async (outage) => {
      const { server, world, signIn } = await setUp();
      await signIn();
      const grant = await world.turn();
      await server.expireAccessTokens();
      server.setOutage(outage);

      await expect(echo(grant, "work")).rejects.toThrow("nothing was done: could not renew the sign-in");
      expect(await world.row("work")).toMatchObject({ state: "error", credential: "oauth" });
      server.setOutage();
      expect(await echo(grant, "work")).toBe("echo: hi");
      expect(await world.row("work")).toMatchObject({ state: "connected" });
    },
  );

  test.each([
    ["state", "the browser's answer had the wrong state"],
    ["iss", "Issuer mismatch"],
  ])("a callback with the wrong %s stores nothing, and the row says why", async (parameter, reason) => {
    const { server, world, begin } = await setUp();
    const callback = await server.callbackUrl(await begin());
    callback.searchParams.set(parameter, "another");
    await (await fetch(callback)).text();

    expect(await world.row("work")).toMatchObject({
      state: "not-connected",
      signingIn: false,
      reason: expect.stringContaining(reason),
    });
    expect(server.tokenRequests).toEqual([]);
    expect(world.vault.values.size).toBe(0);
  });

  test("a refused consent stores nothing, and the row says so until a sign-in works", async () => {
    const { server, world, begin, signIn } = await setUp();
    expect(await server.refuseConsent(await begin())).toContain("access was refused");
    expect(await world.row("work")).toMatchObject({ reason: "Sign-in failed: access was refused" });
    expect(world.vault.values.size).toBe(0);

    await signIn();
    expect((await world.row("work")).reason).toBeUndefined();
  });

  test("cancelling, or beginning again, closes the earlier callback", async () => {
    const { server, world, begin } = await setUp();
    const first = await server.callbackUrl(await begin());
    const second = await server.callbackUrl(await begin());
    // Getting the same port again also shows that the first was closed.
    if (first.port !== second.port) await expect(fetch(first)).rejects.toThrow();
    expect(await world.row("work")).toMatchObject({ signingIn: true });

    await world.mcp.signIns.cancel(world.scope, "work");
    await expect(fetch(second)).rejects.toThrow();
    expect(await world.row("work")).toMatchObject({ signingIn: false, reason: "needs a sign-in" });
  });

  test("a browser that never comes back times out", async () => {
    const { world, begin } = await setUp({ timings: { signIn: 1 } });
    await begin();
    await expect
      .poll(() => world.row("work"))
      .toMatchObject({ signingIn: false, reason: "Sign-in failed: the browser did not come back in time" });
  });

  test("a call that needs more scope leaves the server connected, and the next sign-in asks for both", async () => {
    const { server, world, begin, signIn } = await setUp({ server: { stepUp: true } });
    await signIn();
    const grant = await world.turn();
    await expect(echo(grant, "work")).rejects.toThrow("needs more access (write)");
    expect(await world.row("work")).toMatchObject({
      state: "connected",
      reason: expect.stringContaining("write"),
    });

    await world.mcp.signIns.signOut(world.scope, "work");
    const url = await begin();
    expect(new URL(url).searchParams.get("scope").split(" ")).toEqual(
      expect.arrayContaining(["read", "write"]),
    );
    await server.consent(url);
    expect(await echo(grant, "work")).toBe("echo: hi");
  });

  test("only the entry's scope is asked for, though the server wants more", async () => {
    const { server, world, begin, signIn } = await setUp({ server: { stepUp: true } });
    await signIn();
    await expect(echo(await world.turn(), "work")).rejects.toThrow("(write)");
    await world.mcp.signIns.signOut(world.scope, "work");
    world.define({ work: { url: server.url, oauth: { scope: "read" } } });
    const url = await begin();
    const scopes = new URL(url).searchParams.get("scope").split(" ");
    expect(scopes.filter((scope) => scope !== "offline_access")).toEqual(["read"]);
    await server.consent(url);
    await expect(echo(await world.turn(), "work")).rejects.toThrow(
      "(write): add it to the entry's oauth.scope",
    );
  });

  test("a server without registration needs a client, whose secret can come from a variable", async () => {
    const { server, world, begin, signIn } = await setUp({
      server: { client: { id: "app", secret: "s3cret" } },
    });
    await expect(begin()).rejects.toThrow("give it an OAuth client ID or a token");

    world.login.APP_SECRET = "s3cret";
    world.define({ work: { url: server.url, oauth: { clientId: "app", clientSecret: `\${APP_SECRET}` } } });
    await signIn();
    await server.expireAccessTokens();
    expect(await echo(await world.turn(), "work")).toBe("echo: hi");
    expect(server.tokenRequests.map(({ clientId }) => clientId)).toEqual(["app", "app"]);
  });

  test("a rename carries the sign-in, for the running turn too; signing out ends it for both", async () => {
    const { server, world, signIn } = await setUp();
    await signIn();
    const before = await world.turn();
    await world.mcp.save(world.scope, {
      name: "job",
      replaces: "work",
      definition: { type: "http", url: server.url },
    });
    await server.expireAccessTokens();
    const after = await world.turn();

    expect(await Promise.all([echo(before, "work"), echo(after, "job")])).toEqual(["echo: hi", "echo: hi"]);
    expect([...world.vault.values.keys()]).toEqual(["me/mcp:job"]);

    await world.mcp.signIns.signOut(world.scope, "job");
    expect(await world.row("job")).toMatchObject({ state: "not-connected" });
    await expect(echo(before, "work")).rejects.toThrow("needs a sign-in");
    await expect(echo(after, "job")).rejects.toThrow("needs a sign-in");
    expect(world.vault.values.size).toBe(0);
  });

  test("one account never gets another's connection or tools", async () => {
    const { server, world, signIn } = await setUp();
    await signIn();
    const other = await world.grant({ account: "you" });

    expect(await toolNames(other)).toEqual([]);
    await expect(echo(other, "work")).rejects.toThrow("needs a sign-in");
    expect(await world.row("work", "you")).toMatchObject({ state: "not-connected", tools: [] });
    expect(server.calls).toEqual([]);
  });

  test("over HTTP, each of two chats gets the question that its own call raised", async () => {
    const { world, signIn } = await setUp();
    await signIn();
    const greet = async (name) => {
      const context = callContext({ elicit: async () => ({ action: "accept", content: { name } }) });
      return textOf(await (await world.turn({ agentId: name })).call("mcp__work__greet", {}, context));
    };
    expect(await Promise.all([greet("one"), greet("two")])).toEqual(["hello, one", "hello, two"]);
  });
});

describe("tokens and headers", () => {
  async function stubWorld(options) {
    const server = await startHttpStub(options);
    onTestFinished(() => server.close());
    const world = createWorld();
    world.define({ api: { url: server.url } });
    return { server, world };
  }
  const bearers = (server) => new Set(server.requests.map(({ headers }) => headers.authorization));

  test.each([{ sse: false }, { sse: true }])(
    "a stored token is sent, and a wrong one is named (%o)",
    async (kind) => {
      const { server, world } = await stubWorld({ ...kind, tokens: ["right-token"] });
      world.define({ api: { url: server.url, type: kind.sse ? "sse" : "http" } });
      await world.mcp.signIns.setToken(world.scope, "api", "wrong-token");
      expect(await world.row("api")).toMatchObject({
        state: "expired",
        fault: "token-refused",
        reason: "the token was refused",
      });

      await world.mcp.signIns.setToken(world.scope, "api", "Bearer right-token\n");
      expect(await world.row("api")).toMatchObject({ state: "connected", credential: "token" });
      expect(await echo(await world.turn(), "api")).toBe("echo: hi");
      await expect(world.mcp.signIns.setToken(world.scope, "api", "a\r\nx-extra: b")).rejects.toThrow(
        "Copy it again",
      );
    },
  );

  test.each([
    ["X-API-Key", (url) => ({ url, headers: { "X-API-Key": "wrong" } })],
    ["X-API-Key", (url) => ({ url, type: "sse", headers: { "X-API-Key": "wrong" } })],
    ["Authorization", (url) => ({ url, headers: { authorization: "Bearer wrong" } })],
    ["api_key", (url) => ({ url: `${url}?api_key=wrong` })],
  ])("a wrong key in %s is named, after a restart too", async (name, entry) => {
    const { server, world } = await stubWorld({ tokens: ["right-token"] });
    world.define({ api: entry(server.url), plain: { url: server.url, headers: { "X-Team": "blue" } } });
    for (const id of ["api", "plain"]) await world.mcp.check(world.scope, id);
    await world.restart();
    expect(await world.row("api")).toMatchObject({
      state: "error",
      fault: "key-refused",
      reason: expect.stringContaining(name),
    });
    expect(await world.row("plain")).toMatchObject({ fault: undefined, reason: "needs a sign-in" });
  });

  test("a changed URL never gets the old token", async () => {
    const { world } = await stubWorld({ tokens: ["right-token"] });
    await world.mcp.signIns.setToken(world.scope, "api", "right-token");
    const elsewhere = await startHttpStub();
    onTestFinished(() => elsewhere.close());
    world.define({ api: { url: elsewhere.url } });

    await echo(await world.turn(), "api");
    expect(bearers(elsewhere)).toEqual(new Set([undefined]));
  });

  test("two entries with one URL and different tokens are two servers", async () => {
    const { server, world } = await stubWorld({ tokens: ["token-one", "token-two"] });
    const entry = (token) => ({ url: server.url, headers: { Authorization: `Bearer ${token}` } });
    world.define({ one: entry("token-one"), two: entry("token-two"), bad: entry("token-bad") });
    const grant = await world.turn();
    await echo(grant, "one");
    await echo(grant, "two");

    const calls = server.requests.filter(({ method }) => method === "tools/call");
    expect(calls.map(({ headers }) => headers.authorization)).toEqual([
      "Bearer token-one",
      "Bearer token-two",
    ]);
    expect(new Set(calls.map(({ headers }) => headers["mcp-session-id"])).size).toBe(2);
    expect(await world.row("bad")).toMatchObject({ state: "error", reason: expect.stringContaining("401") });
  });

  test("a server that wants no sign-in gives no address, and one without OAuth asks for a token", async () => {
    const open = await stubWorld();
    expect(await open.world.mcp.signIns.begin(open.world.scope, "api")).toEqual({});
    expect(await open.world.row("api")).toMatchObject({ state: "connected", signingIn: false });

    const { world } = await stubWorld({ tokens: ["right-token"] });
    await expect(world.mcp.signIns.begin(world.scope, "api")).rejects.toThrow("give it a token instead");
  });

  test("a secret store that fails is an error row, not a sign-out, and the log gets only the kind", async () => {
    const { world } = await stubWorld({ tokens: ["right-token"] });
    await world.mcp.signIns.setToken(world.scope, "api", "right-token");
    await world.restart();

    world.vault.broken = true;
    expect(await world.row("api")).toMatchObject({
      state: "error",
      reason: expect.stringContaining("secret store"),
    });
    expect(world.warnings).toEqual([
      { kind: "SqlError", at: expect.any(String), message: "The secret store failed" },
    ]);
    world.vault.broken = false;
    expect(await world.row("api")).toMatchObject({ state: "connected" });
  });
});
