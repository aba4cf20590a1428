import { expect, test } from "vitest";
import { entriesOf, parseServer } from "./definition.ts";

const parse = (entries) => parseServer({ ...entriesOf("name"), ...entries });

test.each([
  {
    type: "stdio",
    command: "my server",
    args: ["-e", "a\nb", "", " c "],
    env: { KEY: "x\ny" },
    shared: true,
  },
  { type: "sse", url: "https://a.test", headers: { A: " b" }, oauth: { callbackPort: 81 }, timeout: 1500 },
])("a $type definition that is only renamed is saved as it was", (definition) => {
  expect(parseServer({ ...entriesOf("old", definition), name: "new" }, definition).definition).toEqual(
    definition,
  );
});

test.each([
  ['npx -y server --root="/my files"', "npx", ["-y", "server", "--root=/my files"]],
  ["C:\\Program Files\\server.exe", "C:\\Program Files\\server.exe", undefined],
  ['"/Some App/server" --stdio', "/Some App/server", ["--stdio"]],
])("the command %s is split as it was meant", (line, command, args) => {
  expect(parse({ command: line }).definition).toEqual({ type: "stdio", command, args });
});

test("a pair splits at its first separator, whatever its name", () => {
  const { env } = parse({ command: "x", env: "URL=a=b\n\n__proto__=c" }).definition;
  expect(Object.entries(env)).toEqual([
    ["URL", "a=b"],
    ["__proto__", "c"],
  ]);
});

test("each bad entry is named, and nothing is saved", () => {
  const result = parse({
    name: " ",
    type: "http",
    url: "example.test",
    headers: "token",
    timeout: "soon",
    callbackPort: "0",
  });
  expect(Object.keys(result.errors).sort()).toEqual(["callbackPort", "headers", "name", "timeout", "url"]);
  expect(result.definition).toBeUndefined();
});
