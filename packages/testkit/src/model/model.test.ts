import { afterAll, describe, expect, test } from "vitest";
import { startModel } from "./index.ts";

const model = await startModel({ apiKey: "key" });
afterAll(() => model.close());

const schema = { type: "object", properties: {} };

/** The same small conversation in each API's shape. */
const apis = {
  anthropic: {
    path: "/messages",
    headers: { "x-api-key": "key" },
    body: (tools, messages) => ({ model: "m", max_tokens: 1, tools, messages }),
    tool: (name, input_schema) => ({ name, input_schema }),
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    call: (id) => ({ role: "assistant", content: [{ type: "tool_use", id, name: "read", input: {} }] }),
    result: (id) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "out" }] }),
  },
  openai: {
    path: "/responses",
    headers: { authorization: "Bearer key" },
    body: (tools, input) => ({ model: "m", tools, input }),
    tool: (name, parameters) => ({ type: "function", name, parameters }),
    user: (content) => ({ role: "user", content }),
    call: (call_id) => ({ type: "function_call", call_id, name: "read", arguments: "{}" }),
    result: (call_id) => ({ type: "function_call_output", call_id, output: "out" }),
  },
  "openai-compatible": {
    path: "/chat/completions",
    headers: { authorization: "Bearer key" },
    body: (tools, messages) => ({ model: "m", tools, messages }),
    tool: (name, parameters) => ({ type: "function", function: { name, parameters } }),
    user: (content) => ({ role: "user", content }),
    call: (id) => ({ role: "assistant", tool_calls: [{ id, function: { name: "read", arguments: "{}" } }] }),
    result: (tool_call_id) => ({ role: "tool", tool_call_id, content: "out" }),
  },
  google: {
    path: "/models/m:streamGenerateContent?alt=sse",
    headers: { "x-goog-api-key": "key" },
    body: (functionDeclarations, contents) => ({ tools: [{ functionDeclarations }], contents }),
    tool: (name, parametersJsonSchema) => ({ name, parametersJsonSchema }),
    user: (text) => ({ role: "user", parts: [{ text }] }),
    call: () => ({ role: "model", parts: [{ functionCall: { name: "read", args: {} } }] }),
    result: () => ({
      role: "user",
      parts: [{ functionResponse: { name: "read", response: { content: "out" } } }],
    }),
  },
};

async function send(
  api,
  { tools = [api.tool("read", schema)], messages = [api.user("hi")], headers = api.headers },
) {
  const body = JSON.stringify(api.body(tools, messages));
  const response = await fetch(model.baseURL + api.path, { method: "POST", headers, body });
  return { status: response.status, text: await response.text(), request: model.requests.at(-1) };
}

const exchange = (api, id) => ({ messages: [api.user("hi"), api.call(id), api.result(id)] });
const withProperty = (api, value) => ({
  tools: [api.tool("read", { type: "object", properties: { value } })],
});
const all = Object.keys(apis);

const faults = [
  ["an illegal tool name", all, (api) => ({ tools: [api.tool("read file", schema)] })],
  ["a long tool name", all, (api) => ({ tools: [api.tool("x".repeat(65), schema)] })],
  ["a repeated tool name", all, (api) => ({ tools: [api.tool("a", schema), api.tool("a", schema)] })],
  ["a schema with no type", all, (api) => ({ tools: [api.tool("a", { properties: {} })] })],
  [
    "anyOf at a schema's root",
    all.slice(0, 3),
    (api) => ({ tools: [api.tool("a", { ...schema, anyOf: [] })] }),
  ],
  ["an array without items", all.slice(1, 3), (api) => withProperty(api, { type: "array" })],
  ["a reference to nothing", ["google"], (api) => withProperty(api, { $ref: "#/$defs/gone" })],
  ["a call without a result", all, (api) => ({ messages: [api.user("hi"), api.call("a"), api.user("on")] })],
  ["a result without a call", all, (api) => ({ messages: [api.user("hi"), api.result("a")] })],
  ["a call id with a colon", ["anthropic"], (api) => exchange(api, "read:0")],
  ["a long call id", all.slice(1, 3), (api) => exchange(api, "x".repeat(65))],
  ["tool history with no tools", ["anthropic"], (api) => ({ ...exchange(api, "a"), tools: [] })],
  ["empty text", ["anthropic", "google"], (api) => ({ messages: [api.user("")] })],
  ["a lone surrogate", all, (api) => ({ messages: [api.user("\ud83d")] })],
];

describe.each(Object.entries(apis))("as %s", (dialect, api) => {
  test("a valid conversation is recorded in one form and answered in pieces", async () => {
    model.push({ text: "one two" });
    const { status, text, request } = await send(api, exchange(api, "a"));
    expect(status).toBe(200);
    expect(text).toMatch(/"one ".*\n\n.*"two"/s);
    expect(request).toMatchObject({ dialect, model: "m", tools: ["read"] });
    expect(request.messages).toEqual([
      { role: "user", text: "hi" },
      { role: "assistant", text: "" },
      { role: "tool", text: "out" },
    ]);
  });

  test.each(faults.filter(([, dialects]) => dialects.includes(dialect)))(
    "%s is a 400",
    async (_, __, make) => {
      const { status, text, request } = await send(api, make(api));
      expect(status).toBe(400);
      expect(JSON.parse(text).error.message).toBe(request.rejected);
    },
  );

  test("a wrong key is refused and uses up no step", async () => {
    model.push({ text: "kept" });
    expect((await send(api, { headers: {} })).status).toBe(dialect === "google" ? 400 : 401);
    expect((await send(api, {})).text).toContain("kept");
  });
});
