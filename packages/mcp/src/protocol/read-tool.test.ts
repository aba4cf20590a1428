import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTool } from "./read-tool.ts";

const read = (inputSchema) => readTool({ name: "tool", inputSchema });
const text = { type: "string" };

test("a schema that is already fine keeps all that it says", () => {
  const schema = {
    type: "object",
    properties: {
      type: { $ref: "#/$defs/kind" },
      required: { anyOf: [text, { type: "null" }], default: null },
    },
    required: ["type"],
    additionalProperties: false,
    $defs: { kind: { enum: ["a", "b"] } },
  };
  expect(read(schema)).toEqual({ name: "tool", readOnly: false, inputSchema: schema });
});

test("alternatives at the root are merged, and only what all of them need stays required", () => {
  const branch = (kind, name) => ({
    properties: { kind: { const: kind }, [name]: text },
    required: ["kind", name],
  });
  expect(read({ oneOf: [branch("file", "path"), branch("web", "url")] }).inputSchema).toEqual({
    type: "object",
    properties: { kind: { anyOf: [{ const: "file" }, { const: "web" }] }, path: text, url: text },
    required: ["kind"],
    description: "Give one of these sets of arguments: (kind, path) or (kind, url).",
  });
});

test("allOf and a reference at the root are followed", () => {
  const $defs = { base: { properties: { a: text }, required: ["a"] } };
  const schema = { allOf: [{ $ref: "#/$defs/base" }, { properties: { b: text }, required: ["b"] }], $defs };
  expect(read(schema).inputSchema).toMatchObject({ properties: { a: text, b: text }, required: ["a", "b"] });
});

test("an array without items and an old-style required are mended", () => {
  expect(read({ properties: { tags: { type: "array", required: true } } }).inputSchema.properties).toEqual({
    tags: { type: "array", items: {} },
  });
});

test.each([
  [{ type: "string" }, "its arguments are not an object"],
  [{ anyOf: [text] }, "its arguments are not an object"],
  [{ $ref: "#" }, "refers to itself without end"],
  [{ properties: { a: { $ref: "#/$defs/gone" } } }, "#/$defs/gone, which is missing"],
  [{ properties: { a: { type: "int" } } }, 'unknown type "int"'],
  [{ properties: { a: "string" } }, "where a schema belongs"],
])("%j is skipped with the reason", (schema, reason) => {
  expect(read(schema).skipped).toContain(reason);
});

test("whatever a server lists comes out with an object root and no combinator there", async () => {
  const key = fc.constantFrom(
    "type",
    "anyOf",
    "oneOf",
    "allOf",
    "properties",
    "required",
    "$ref",
    "items",
    "__proto__",
  );
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("object", "array", "#", "#/properties", true, null, 3),
      fc.array(tie("node"), { maxLength: 3 }),
      fc.dictionary(key, tie("node"), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.property(node, (schema) => {
      const { inputSchema } = read(schema);
      expect(inputSchema.type).toBe("object");
      expect(Object.keys(inputSchema).filter((name) => /Of$/.test(name))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
