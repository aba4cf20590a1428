import { PatchbayError } from "@patchbay/contract";
import { expect, test } from "vitest";
import { callContext, createWorld } from "../testing/world.ts";
import { parsePromptArguments } from "./prompt-arguments.ts";

test.each([
  ["a.ts speed", { file: "a.ts", focus: "speed" }],
  ["a.ts don't  skip\nthe tests", { file: "a.ts", focus: "don't  skip\nthe tests" }],
  [`"my file.ts" 'a "b"'`, { file: "my file.ts", focus: 'a "b"' }],
  [String.raw`my\ file.ts`, { file: "my file.ts" }],
  [String.raw`C:\src\a.ts`, { file: String.raw`C:\src\a.ts` }],
  ['focus="x y" a.ts', { file: "a.ts", focus: "x y" }],
  ["a.ts why x=1 fails", { file: "a.ts", focus: "why x=1 fails" }],
  ["__proto__=1", { file: "__proto__=1" }],
  ["", {}],
])("the arguments %j are read", (text, values) => {
  expect(parsePromptArguments(` ${text}`, [{ name: "file" }, { name: "focus" }])).toEqual({
    values,
    rest: "",
  });
});

test("text that no argument takes is kept", () => {
  expect(parsePromptArguments(" and be brief", []).rest).toBe("and be brief");
});

test("a prompt command is expanded by its server, whatever that is called, and other messages are not", async () => {
  const world = createWorld();
  world.define({ my: world.stub("other", { prompt: true }), "my: docs": world.stub("a", { prompt: true }) });
  const grant = await world.grant();
  const expand = (message) => grant.expandPrompt(message, callContext());

  expect(await expand("/mcp:my: docs:review a.ts dead code")).toBe("Review a.ts for dead code");
  expect(world.calls("a")).toMatchObject([{ input: { file: "a.ts", focus: "dead code" } }]);
  for (const message of ["/mcp", "/mcp: what is it?", "see /mcp:my:review a"])
    expect(await expand(message)).toBeUndefined();
  await expect.poll(async () => (await world.row("my")).prompts).toMatchObject([{ name: "review" }]);
});

test.each([
  ["/mcp:off:review a.ts", '"off" is switched off for this chat'],
  ["/mcp:gone:review a.ts", '"gone" is not available in this chat'],
  ["/mcp:a:reviews a.ts", 'has no prompt "reviews". It has: review.'],
  ["/mcp:a:review focus=x", 'needs "file". Write: /mcp:a:review <file> [focus]'],
])("%s is refused with the reason", async (message, reason) => {
  const world = createWorld();
  world.define({ a: world.stub("a", { prompt: true }), off: world.stub("off", { prompt: true }) });
  const grant = await world.turn({ disabled: ["off"] });
  const error = await grant.expandPrompt(message, callContext()).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(PatchbayError);
  expect(error.message).toContain(reason);
  expect([world.calls("a"), world.starts("off")]).toEqual([[], []]);
});
