import { startHttpStub } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { createWorld, echo, toolNames } from "../testing/world.ts";

async function service(path = "") {
  const [whole, narrow] = await Promise.all([
    startHttpStub({ tokens: ["secret"], tools: ["echo", "delete"] }),
    startHttpStub({ tokens: ["secret"], tools: ["echo"] }),
  ]);
  onTestFinished(() => Promise.all([whole.close(), narrow.close()]));
  const entry = { type: "http", url: whole.url };
  const world = createWorld({
    catalog: [{ id: "a", label: "A", description: "", entry, readOnlyUrl: narrow.url, signIn: ["token"] }],
  });
  world.define({ a: { url: whole.url + path } });
  await world.mcp.signIns.setToken(world.scope, "a", "secret");
  const grant = await world.turn({ choices: [{ server: "a", readOnly: true }] });
  return { world, grant, whole, narrow };
}

const calls = (stub) => stub.requests.filter(({ method }) => method === "tools/call");

test("read-only uses the catalog's endpoint with the same sign-in, and leaves other chats on the usual one", async () => {
  const { world, grant, whole, narrow } = await service();
  expect(await toolNames(grant)).toEqual(["mcp__a__echo"]);
  expect(await echo(grant, "a")).toBe("echo: hi");
  expect([calls(narrow).length, calls(whole).length]).toEqual([1, 0]);
  expect(grant.offered().servers).toMatchObject([{ readOnly: "endpoint", signIn: "Default" }]);
  expect(await toolNames(await world.turn({ agentId: "other" }))).toEqual(["mcp__a__delete", "mcp__a__echo"]);
});

test.each(["/issues", "?project=one"])(
  "an address narrowed by %s is kept, and its tools are filtered",
  async (path) => {
    const { grant, narrow } = await service(path);
    expect(await toolNames(grant)).toEqual([]);
    expect(narrow.requests).toEqual([]);
  },
);
