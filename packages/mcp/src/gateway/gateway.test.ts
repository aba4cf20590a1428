import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { type CallContext, type GatewayTurn, type ServerOffer, textResult } from "@patchbay/engine";
import { expect, onTestFinished, test } from "vitest";
import { toolName } from "../grant/tool-name.ts";
import { openGateway } from "./gateway.ts";

function offerOf(servers: Record<string, string[] | "starting">): ServerOffer {
  const all = Object.entries(servers);
  return {
    servers: all.map(([id, tools]) => ({ id, starting: tools === "starting", instructions: `About ${id}` })),
    tools: all.flatMap(([server, tools]) =>
      (tools === "starting" ? [] : tools).map((tool) => ({
        name: toolName(server, tool),
        description: tool,
        inputSchema: { type: "object" },
        origin: { server, tool },
      })),
    ),
  };
}

/** A gateway, and a turn whose dispatch records what it is asked to call. */
async function open(offer: ServerOffer, authorize = async () => {}) {
  const gateway = await openGateway(offer);
  onTestFinished(gateway.close);
  const seen = { calls: [] as string[], ids: [] as unknown[], ended: 0, offer };
  const context: CallContext = {
    id: "item",
    signal: new AbortController().signal,
    authorize,
    progress() {},
    output() {},
    elicit: async () => ({ action: "cancel" }),
  };
  const turn: GatewayTurn = {
    servers: {
      offer: async () => seen.offer,
      async call(name, input, { authorize }) {
        await authorize({ kind: "repeat", name, input });
        seen.calls.push(name);
        return textResult(`called ${name}`);
      },
    },
    async reporter(id) {
      seen.ids.push(id);
      return { runTool: (_, work) => work(context).finally(() => seen.ended++) };
    },
  };
  async function connect(index = 0): Promise<Client> {
    const client = new Client({ name: "engine", version: "1" });
    const requestInit = { headers: { authorization: `Bearer ${gateway.token}` } };
    await client.connect(
      new StreamableHTTPClientTransport(new URL(gateway.entries[index]?.url ?? ""), { requestInit }),
    );
    onTestFinished(() => client.close());
    return client;
  }
  return { gateway, turn, seen, connect };
}

const names = async (client: Client) => (await client.listTools()).tools.map(({ name }) => name);

test("each server has its own entry, through which only its tools reach the dispatch", async () => {
  const { gateway, turn, seen, connect } = await open(offerOf({ alpha: ["echo"], beta: ["erase"] }));
  gateway.serve(turn);
  const alpha = await connect();
  expect(gateway.entries.map(({ name }) => name)).toEqual(["pb_alpha", "pb_beta"]);
  expect(alpha.getInstructions()).toBe("About alpha");
  expect(await names(alpha)).toEqual(["echo"]);
  const result = await alpha.callTool({ name: "echo", _meta: { callId: "7" } });
  expect(result.content).toEqual([{ type: "text", text: "called mcp__alpha__echo" }]);
  expect(await alpha.callTool({ name: "erase" })).toMatchObject({ isError: true });
  expect(seen).toMatchObject({ calls: ["mcp__alpha__echo"], ids: ["7"] });
});

test("an announced call is asked about once, and reaches its server only when the engine makes that very call", async () => {
  let asked = 0;
  const { gateway, turn, seen, connect } = await open(offerOf({ alpha: ["echo"] }), async () => void asked++);
  const endTurn = gateway.serve(turn);
  const client = await connect();
  const announce = (id: string) =>
    gateway.announce({ id, entry: "pb_alpha", tool: "echo", input: { text: "a" } });
  const make = (callId: string, text: string) =>
    client.callTool({ name: "echo", arguments: { text }, _meta: { callId } });

  await announce("same");
  expect([asked, seen.calls.length]).toEqual([1, 0]);
  await make("same", "a");
  expect([asked, seen.calls.length]).toEqual([1, 1]);
  await announce("changed");
  await make("changed", "b");
  expect([asked, seen.calls.length]).toEqual([3, 2]);
  await announce("never");
  endTurn();
  await expect.poll(() => seen.ended).toBe(4);
  expect(seen.calls).toHaveLength(2);
});

test("no tool is called between turns", async () => {
  const { gateway, turn, seen, connect } = await open(offerOf({ alpha: ["echo"] }));
  gateway.serve(turn)();
  expect(await (await connect()).callTool({ name: "echo" })).toMatchObject({ isError: true });
  expect(seen.calls).toEqual([]);
});

test("only its own token opens it, and only for the servers of its offer", async () => {
  const [{ gateway }, other] = [
    await open(offerOf({ alpha: ["echo"] })),
    await open(offerOf({ beta: ["echo"] })),
  ];
  const url = gateway.entries[0]?.url ?? "";
  const status = async (url: string, token: string) =>
    (await fetch(url, { method: "POST", headers: { authorization: `Bearer ${token}` } })).status;
  expect(await status(url, "")).toBe(401);
  expect(await status(url, other.gateway.token)).toBe(401);
  expect(await status(url.replace("alpha", "beta"), gateway.token)).toBe(404);
});

test("servers and tools with awkward names get plain, distinct ones, each routed to the right tool", async () => {
  const servers = ["my server", "my.server", "a__b", "日本語"];
  const tools = ["a.b", "a/b"];
  const { gateway, turn, seen, connect } = await open(
    offerOf(Object.fromEntries(servers.map((id) => [id, tools]))),
  );
  gateway.serve(turn);
  for (const [index, { name }] of gateway.entries.entries()) {
    expect(name).toMatch(/^pb_[a-z\d]+$/);
    const client = await connect(index);
    for (const tool of await names(client)) await client.callTool({ name: tool });
  }
  expect(seen.calls).toEqual(servers.flatMap((server) => tools.map((tool) => toolName(server, tool))));
});

test("it knows what the engine was shown, a server that became ready in time included", async () => {
  const { gateway, turn, seen, connect } = await open(offerOf({ alpha: "starting" }));
  gateway.serve(turn);
  seen.offer = offerOf({ alpha: ["echo"] });
  expect(gateway.shows(seen.offer)).toBe(false);
  expect(await names(await connect())).toEqual(["echo"]);
  expect(gateway.shows(seen.offer)).toBe(true);
  expect(gateway.shows(offerOf({}))).toBe(false);
});

test("a call that the engine hung up on is not made when the person allows it later", async () => {
  const approval = Promise.withResolvers<void>();
  const { gateway, turn, seen, connect } = await open(offerOf({ alpha: ["echo"] }), () => approval.promise);
  gateway.serve(turn);
  const [leaving, staying] = [await connect(), await connect()];
  const call = leaving.callTool({ name: "echo" }).catch(() => {});
  await expect.poll(() => seen.ids).toHaveLength(1);
  await Promise.all([leaving.close(), call]);
  // Two round trips, so that the gateway has seen the other connection close.
  await names(staying);
  await staying.callTool({ name: "unknown" });
  approval.resolve();
  await expect.poll(() => seen.ended).toBe(1);
  expect(seen.calls).toEqual([]);
});

test("an engine that was given an empty list has not been shown the tools that its sub-agent was", async () => {
  const { gateway, turn, seen, connect } = await open(offerOf({ alpha: "starting" }));
  gateway.serve(turn);
  expect(await names(await connect())).toEqual([]);
  expect(gateway.shows(seen.offer)).toBe(true);
  seen.offer = offerOf({ alpha: ["echo"] });
  expect(await names(await connect())).toEqual(["echo"]);
  expect(gateway.shows(seen.offer)).toBe(false);
});
