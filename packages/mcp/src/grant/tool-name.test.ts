import * as fc from "fast-check";
import { expect, test } from "vitest";
import { likelyServer, toolName } from "./tool-name.ts";

test("ordinary names stay readable", () => {
  expect(toolName("chrome-devtools", "take_screenshot")).toBe("mcp__chrome-devtools__take_screenshot");
  expect(toolName("my docs", "pages.search")).toMatch(/^mcp__my_docs__pages_search_\w{8}$/);
});

test("every pair of server and tool gets a legal name of its own", async () => {
  const part = fc.string({
    unit: fc.constantFrom("a", "_", "__", ".", " ", "é", "😀", "x".repeat(30)),
    minLength: 1,
    maxLength: 3,
  });
  const pairs = fc.uniqueArray(fc.tuple(part, part), {
    selector: JSON.stringify,
    minLength: 100,
    maxLength: 200,
  });
  await fc.assert(
    fc.property(pairs, (all) => {
      const names = all.map(([server, tool]) => toolName(server, tool));
      expect(names.filter((name) => !/^mcp__[\w-]{1,59}$/.test(name))).toEqual([]);
      expect(new Set(names).size).toBe(all.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each(["a", "a__b", "my docs", "s".repeat(64)])("a tool of %s is traced back to it", (server) => {
  expect(likelyServer(toolName(server, "tool"), ["a", "a__b", "my docs", "s".repeat(64)])).toBe(server);
});
