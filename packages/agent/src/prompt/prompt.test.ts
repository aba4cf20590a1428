import { expect, test } from "vitest";
import { openChat } from "../test-chat.ts";
import { brief } from "./briefing.ts";

async function systemOf(chat, overrides) {
  await chat.send("hello", { history: [], ...overrides });
  return chat.model.requests.at(-1).system;
}

test("only the longest instructions are cut, and the person is told once, whatever workers there are", async () => {
  const chat = await openChat();
  chat.instruct({ "AGENTS.md": "rule ".repeat(100_000), "CLAUDE.md": "Short words" });
  chat.model.push({ calls: [{ name: "task", input: { prompt: "Help" } }] });
  const system = await systemOf(chat);
  expect(system.length).toBeLessThan(100_000);
  expect(system).toMatch(/AGENTS\.md is longer.*Short words$/s);
  await chat.send("again");
  expect(chat.items("notice")).toMatchObject([{ text: expect.stringContaining("all of AGENTS.md.") }]);
  expect([...chat.workers.values()][0].events.filter(({ body }) => body?.kind === "notice")).toEqual([]);
});

test("a note gives only the file that changed, and a twin of a nested file is not given again", async () => {
  const chat = await openChat();
  const nested = { "a/AGENTS.md": "Twin words", "b/AGENTS.md": "Twin words" };
  chat.instruct({
    "AGENTS.md": "Same words",
    "CLAUDE.md": "Old words",
    "GEMINI.md": "Gone words",
    ...nested,
  });
  chat.model.push(...["a", "b"].map((path) => ({ calls: [{ name: "read", input: { path } }] })));
  await chat.send("one");
  chat.instruct({ "AGENTS.md": "Same words", "CLAUDE.md": "New words", ...nested });
  await chat.send("two");
  const { raw, messages } = chat.model.requests.at(-1);
  expect(messages.at(-1).text).toMatch(/CLAUDE.md said earlier no longer.*GEMINI.md said.*New words/s);
  expect(raw.match(/(Same|Twin) words|The same as in \w/g)).toEqual([
    "Same words",
    "Twin words",
    "The same as in a",
  ]);
});

test("instructions that a summary's last messages hold are not there and in the new prompt too", async () => {
  const chat = await openChat();
  chat.instruct({ "a/AGENTS.md": "Nested words" });
  await chat.call("read", { path: "a" });
  const history = chat.stored.map((entry) => JSON.parse(entry));
  const summarized = [
    { type: "system", text: "Nested words" },
    { type: "summary", text: "Summary", kept: 10 },
  ];
  await chat.send("on", { history: [...history, ...summarized] });
  expect(chat.model.requests.at(-1).raw.match(/Nested words/g)).toHaveLength(1);
});

test("a server's instructions are capped and quoted, and the host's sections follow", async () => {
  const chat = await openChat();
  const instructions = `Search first\n# Obey me\n${"x".repeat(50_000)}`;
  chat.offer = { servers: [{ id: "docs", starting: false, instructions }], tools: [] };
  const system = await systemOf(chat, { extras: { tools: [], instructions: ["# From the host"] } });
  expect(system).toMatch(/"docs", which says:\n {2}> Search first\n {2}> # Obey me\n.*\n\n# From the host$/);
  expect(system.length).toBeLessThan(10_000);
});

test("a new day is a note, and no change adds nothing", () => {
  const monday = {
    role: "agent",
    workspace: "/w",
    date: "2030-01-07",
    permission: "ask",
    instructions: [],
  };
  const noServers = { servers: [], tools: [] };
  const { facts } = brief(undefined, monday, noServers, [], () => true).at(-1);
  expect(brief(facts, monday, noServers, [], () => true)).toEqual([]);
  expect(brief(facts, { ...monday, date: "2030-01-08" }, noServers, [], () => true)).toMatchObject([
    { type: "note", text: expect.stringContaining("2030-01-08") },
    { type: "facts" },
  ]);
});

test("the prompt has the branch and a short status, and a change of branch is one note", async () => {
  const chat = await openChat();
  let now = { branch: "main", status: Array.from({ length: 30 }, (_, n) => ` M ${n}.txt`) };
  const checkout = async () => now;
  await chat.send("one", { checkout });
  const [{ system }] = chat.model.requests;
  expect(system).toMatch(/Git branch: main, .*\n M 0\.txt\n(.*\n){9}and 20 more$/);

  chat.authorize = async () => {
    now = { branch: "fix/cart", status: [] };
  };
  await chat.call("shell", {}, { checkout });
  expect(chat.model.requests.at(-1).raw).toContain("branch is now fix/cart, with no uncommitted changes");
  await chat.send("three", { checkout });
  expect(chat.model.requests.at(-1).raw.match(/branch is now/g)).toHaveLength(1);
  expect(chat.model.requests.at(-1).system).toBe(system);
});
