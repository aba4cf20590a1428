import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chipText, parseChips, splitContext, withContext } from "./chips.ts";

const seeded = { seed: 11, numRuns: 500 };
const awkward = fc.constantFrom(
  "user",
  "project:",
  "@mcp/",
  '"',
  "\\",
  " ",
  ".",
  "-",
  "\n",
  "\u2028",
  "日本",
  "é",
  "a",
);
const text = (minLength) =>
  fc.oneof(fc.string({ unit: "binary", minLength }), fc.string({ unit: awkward, minLength }));
const chip = fc.record({ name: text(1), scope: fc.constantFrom(undefined, "user", "local", "project") });
const chipsIn = (message) =>
  parseChips(message).flatMap(({ type, name, scope }) => (type === "chip" ? { name, scope } : []));

test("any chips round-trip, among words and punctuation", async () => {
  const between = fc.constantFrom(" ", ", ", ". Then ", ") (", "\n", ": ");
  const property = fc.property(fc.array(fc.tuple(chip, between)), (parts) => {
    const message = parts.map(([each, after]) => chipText(each) + after).join("");
    expect(chipsIn(message)).toEqual(parts.map(([each]) => ({ ...each })));
  });
  await fc.assert(property, seeded);
});

test("parsing loses no character of any text", async () => {
  const property = fc.property(text(0), (message) => {
    expect(
      parseChips(message)
        .map((piece) => piece.text)
        .join(""),
    ).toBe(message);
  });
  await fc.assert(property, seeded);
});

test("a recalled message gets its line replaced, never doubled", async () => {
  const property = fc.property(fc.array(chip, { minLength: 1 }), (chips) => {
    const written = `Use ${chips.map(chipText).join(" ")}`;
    const sent = withContext(written, () => true);
    expect(withContext(sent, () => true)).toBe(sent);
    expect(withContext(sent, () => false)).toBe(written);
    expect(splitContext(sent).text).toBe(written);
  });
  await fc.assert(property, seeded);
});

test.each([
  [{ name: "github" }, "@mcp/github"],
  [{ name: "github", scope: "project" }, "@mcp/project:github"],
  [{ name: "日本語" }, "@mcp/日本語"],
  [{ name: "my server" }, '@mcp/"my server"'],
])("%j is written %s", (each, written) => expect(chipText(each)).toBe(written));

test("a path or an address that holds the prefix is not a chip", () => {
  expect(chipsIn("me@mcp/x node_modules/@mcp/x @mcp/ @mcp/.")).toEqual([]);
});

test("servers share one line, each once, without those that are off", () => {
  const usable = (name) => name !== "off";
  expect(withContext("See @mcp/github", usable)).toBe(
    'See @mcp/github\n\nMCP context: Use the configured MCP server "github" when relevant to this request.',
  );
  expect(splitContext(withContext("@mcp/a @mcp/off @mcp/user:a @mcp/b", usable)).context).toBe(
    'MCP context: Use the configured MCP servers "a", "b" when relevant to this request.',
  );
});
