import { ORPCError } from "@orpc/client";
import { expect, test } from "vitest";
import { createAgentList } from "./agent-list.ts";
import { createAgents } from "./agents.ts";

const agent = (revision, disabledServers) => ({ id: "a", model: "p/m", revision, disabledServers });
const settled = () => new Promise((resolve) => setTimeout(resolve));

function setUp() {
  const updates = [];
  const sent = [];
  const agents = createAgents({
    agents: {
      update: (input) => new Promise((accept, refuse) => updates.push({ input, accept, refuse })),
      send: async ({ message }) => sent.push(message) && { agent: agent(0) },
    },
  });
  agents.receive(agent(1));
  return { agents, updates, sent, off: () => agents.get().get("a").disabledServers ?? [] };
}

test("switches show at once and are written one after another, each with the whole list", async () => {
  const { agents, updates, off } = setUp();
  agents.setSwitch("a", "x", false);
  agents.setSwitch("a", "y", false);
  expect(off()).toEqual(["x", "y"]);
  await settled();
  expect(updates.map((each) => each.input)).toEqual([{ id: "a", disabledServers: ["x"], basedOn: [] }]);
  updates[0].accept({ agent: agent(2, ["x"]) });
  await settled();
  expect(off()).toEqual(["x", "y"]);
  expect(updates[1].input).toEqual({ id: "a", disabledServers: ["x", "y"], basedOn: ["x"] });
});

test("a refused switch falls back without taking a later one with it", async () => {
  const { agents, updates, off } = setUp();
  const refused = agents.setSwitch("a", "x", false);
  agents.setSwitch("a", "y", false);
  await settled();
  updates[0].refuse(new Error("No."));
  await expect(refused).rejects.toThrow("No.");
  await settled();
  expect(off()).toEqual(["y"]);
  expect(updates[1].input.disabledServers).toEqual(["y"]);
});

test("an older read never snaps a switch back, and an equal revision is taken", async () => {
  const { agents, updates, off } = setUp();
  const write = agents.setSwitch("a", "x", false);
  agents.receive(agent(1));
  expect(off()).toEqual(["x"]);
  await settled();
  updates[0].accept({ agent: agent(2, ["x"]) });
  await write;
  agents.receive(agent(1));
  expect(off()).toEqual(["x"]);
  agents.receive(agent(2, ["x", "returned"]));
  expect(off()).toEqual(["x", "returned"]);
});

test("send waits for pending writes, including one made while it waits", async () => {
  const { agents, updates, sent } = setUp();
  agents.change("a", { model: "p/other" });
  const sending = agents.send("a", "hello");
  agents.setSwitch("a", "x", false);
  await settled();
  updates[0].accept({ agent: agent(2) });
  await settled();
  expect(sent).toEqual([]);
  updates[1].accept({ agent: agent(3, ["x"]) });
  await sending;
  expect(sent).toEqual(["hello"]);
});

test("send sends nothing when a write that it waited for is refused", async () => {
  const { agents, updates, sent } = setUp();
  agents.setSwitch("a", "x", false).catch(() => {});
  const sending = agents.send("a", "hello");
  await settled();
  updates[0].refuse(new Error("No."));
  await expect(sending).rejects.toThrow("was not saved");
  expect(sent).toEqual([]);
});

test("a refresh forgets chats deleted meanwhile, for good, and keeps ones beyond the pages read", async () => {
  const api = {
    agents: {
      list: async () => ({ agents: [{ id: "listed", revision: 1 }], nextCursor: 1 }),
      async get({ id }) {
        if (id === "deleted") throw new ORPCError("NOT_FOUND");
        return { agent: { id, revision: 1 } };
      },
    },
  };
  const agents = createAgents(api);
  for (const id of ["deleted", "old"]) agents.receive({ id, revision: 1 });
  const list = createAgentList(api, agents);
  await list.refresh();
  agents.receive({ id: "deleted", revision: 2 });
  expect([...agents.get().keys()]).toEqual(["old", "listed"]);
  expect(list.get()).toEqual({ loading: false, hasMore: true });
});
