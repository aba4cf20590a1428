// biome-ignore-all lint/suspicious/noTemplateCurlyInString: entries and manifests write variables so
import { expandDefinition } from "@patchbay/setup";
import { expect, test } from "vitest";
import { fill } from "./fill.ts";
import { bundleRecipe, parseManifest } from "./manifest.ts";
import { freeName } from "./names.ts";
import { waysOf } from "./ways.ts";

const npm = { registryType: "npm", identifier: "@acme/tool", version: "1.2.3", transport: { type: "stdio" } };
const pypi = { ...npm, registryType: "pypi", identifier: "tool" };
const oci = { ...npm, registryType: "oci", identifier: "images.test/acme/tool:1.2.3", version: undefined };
const named = (name, value, more = {}) => ({ type: "named", name, value, ...more });
const word = (value, more = {}) => ({ type: "positional", value, ...more });
const token = { token: { isSecret: true, isRequired: true } };

const wayOf = (entry) => waysOf({ packages: entry.url ? [] : [entry], remotes: entry.url ? [entry] : [] })[0];
const filled = (entry, values = {}) => fill(wayOf(entry).recipe, values, "/home/ada");
const launchOf = ({ definition, secrets }) =>
  expandDefinition(definition, { MINE: "private" }, "/", secrets).launch;

test.each([
  [npm, "npx -y @acme/tool@1.2.3"],
  [
    { ...npm, runtimeHint: "sh", runtimeArguments: [word("-y"), word("@acme/tool@latest")] },
    "npx -y @acme/tool@1.2.3",
  ],
  [
    { ...npm, registryBaseUrl: "https://npm.acme.test" },
    "npx -y --registry https://npm.acme.test/ @acme/tool@1.2.3",
  ],
  [
    { ...npm, runtimeArguments: [named("--package", "@acme/tool"), word("serve")] },
    "npx -y --package @acme/tool@1.2.3 serve",
  ],
  [
    { ...pypi, packageArguments: [word("two words"), named("--port", undefined, { format: "number" })] },
    'uvx tool@1.2.3 "two words"',
  ],
  [{ ...pypi, runtimeArguments: [word("--from"), word("tool[mcp]")] }, "uvx --from tool[mcp]==1.2.3 tool"],
  [{ ...pypi, registryType: "nuget", packageArguments: [word("start")] }, "dnx --yes tool@1.2.3 -- start"],
  [
    {
      ...oci,
      runtimeArguments: [
        word("run"),
        named("--rm"),
        named("--init", "true", { format: "boolean" }),
        word("images.test/acme/tool"),
      ],
    },
    "docker run -i --rm --init images.test/acme/tool:1.2.3",
  ],
  [
    { ...oci, identifier: "acme/tool", version: "2", registryBaseUrl: "https://images.test" },
    "docker run -i --rm images.test/acme/tool:2",
  ],
  [{ ...oci, runtimeArguments: [named("-e", "MINE")] }, "docker run -i --rm images.test/acme/tool:1.2.3"],
])("a package runs at its exact version: %#", (entry, command) =>
  expect(filled(entry).shown.target).toBe(command),
);

test.each([
  ...["--call=id", "-p", "../tool", "git+https://x.test/a", "a b", "tool@latest", "tool.tgz"].map(
    (identifier) => [{ ...npm, identifier }, "identifier"],
  ),
  ...["latest", "^1.2.3", "1.x", "1", "1.2.3 --x", undefined].map((version) => [
    { ...npm, version },
    "exact version",
  ]),
  [{ ...oci, identifier: "--privileged" }, "identifier"],
  [{ ...oci, identifier: "acme/tool:latest" }, "exact version"],
  [{ ...pypi, runtimeArguments: [named("--from", "git+https://x.test/tool")] }, "exact version"],
  [{ ...npm, runtimeArguments: [word("another-package")] }, "runtimeArguments"],
  [{ ...npm, packageArguments: [named("--key", "{token}", { variables: token })] }, "command line"],
  [{ ...npm, environmentVariables: [{ name: "A=B", value: "c" }] }, "A=B"],
  [{ ...npm, environmentVariables: 3 }, "environmentVariables"],
  [{ ...npm, transport: { type: "sse", url: "http://localhost:1" } }, "by hand"],
  [{ ...npm, registryType: "constructor" }, "kind of package"],
  [{ ...npm, registryType: "mcpb", identifier: "https://x.test/a.mcpb" }, "fileSha256"],
  [{ type: "sse", url: "file:///etc/passwd" }, "url"],
])("an entry that cannot be run as it says is unavailable: %#", (entry, reason) => {
  const { recipe, unavailable } = wayOf(entry);
  expect(recipe).toBeUndefined();
  expect(JSON.stringify(unavailable)).toContain(reason);
});

test.each([
  "${MINE}",
  "$${MINE}",
  "${env:MINE}",
  "${NONE:-${MINE}}",
  "${secret:token}",
  "${workspaceFolder}",
])("%s stays text, from an entry or typed", (text) => {
  const environmentVariables = [{ name: "A", value: text }, { name: "B", default: text }, { name: "C" }];
  const launch = launchOf(
    filled({ ...npm, environmentVariables, packageArguments: [word(text)] }, { C: text }),
  );
  expect([launch.env, launch.args.at(-1)]).toEqual([{ A: text, B: text, C: text }, text]);
});

test("pieces that spell a variable together do not expand", () => {
  const variables = { a: { default: "$" }, b: { default: "{MINE}" }, c: { default: "${MINE:-" }, ...token };
  const remote = (value) => ({
    type: "sse",
    url: "https://x.test",
    headers: [{ name: "X", value, variables }],
  });
  expect(launchOf(filled(remote("{a}{b}"))).headers).toEqual({ X: "${MINE}" });
  expect(() => filled(remote("{c}{token}"), { token: "t" })).toThrow("not valid");
});

test("a container gets its secret by name, and optional settings only once they are given", () => {
  const entry = {
    ...oci,
    runtimeArguments: [named("-e", "TOKEN={token}", { variables: token })],
    environmentVariables: [{ name: "LEVEL", choices: ["low", "high"] }, { name: "OTHER_API_KEY" }],
    packageArguments: [
      { type: "positional", valueHint: "folder", format: "filepath", isRepeated: true },
      named("--read-only", undefined, { format: "boolean" }),
      named("--password", undefined, { isSecret: true }),
    ],
  };
  const problems = filled(entry, { LEVEL: "odd" }).inputs.map(({ key, secret, problem }) => [
    key,
    secret,
    problem,
  ]);
  expect(problems).toEqual([
    ["LEVEL", false, "Choose one of: low, high."],
    ["OTHER_API_KEY", true, undefined],
    ["token", true, "Enter a value."],
    ["folder", false, undefined],
    ["read_only", false, undefined],
  ]);
  const result = filled(entry, { token: "hush", folder: "~/a\n/b", read_only: "true" });
  expect(result.shown).toMatchObject({
    target: "docker run -i --rm -e TOKEN images.test/acme/tool:1.2.3 /home/ada/a /b --read-only",
    settings: ["TOKEN=••••••"],
  });
  expect(launchOf(result).env).toEqual({ TOKEN: "hush" });
  expect(JSON.stringify([result.definition, result.shown, result.inputs])).not.toContain("hush");
});

test("what is invisible in a command is spelled out", () => {
  expect(filled({ ...npm, packageArguments: [word("a\u202eb")] }).shown.target).toContain("a\\u202eb");
});

test("a manifest's variables, overrides and empty options", () => {
  const mcp_config = {
    command: "bin/tool",
    args: ["--wait", "${user_config.wait}", "--all", "${user_config.folders}", "${MINE}"],
    env: { A: "${__dirname}${/}a" },
    platform_overrides: { darwin: { env: { B: "b" } } },
  };
  const user_config = {
    wait: { type: "number", min: 1 },
    folders: { type: "directory", multiple: true, default: ["${HOME}/x", "${DOCUMENTS}"] },
  };
  const text = JSON.stringify({
    name: "t",
    version: "1",
    server: { type: "binary", mcp_config },
    user_config,
  });
  const recipe = bundleRecipe(parseManifest(Buffer.from(`\ufeff${text}`)), "/b", "/h", "darwin");
  expect(launchOf(fill(recipe, {}, "/h"))).toMatchObject({
    command: "/b/bin/tool",
    args: ["--all", "/h/x", "/h/Documents", "${MINE}"],
    env: { A: "/b/a", B: "b" },
    cwd: "/b",
  });
  expect(fill(recipe, { wait: "0" }, "/h").inputs[0].problem).toBe("Enter 1 or more.");
});

test.each([
  ["io.github.ada/weather-mcp-server", "weather"],
  ["com.acme/mcp", "acme"],
  ["io.github.ada/taken", "ada-taken"],
  ["Taken", "taken-mcp"],
])("%s is saved as %s", async (full, name) => {
  expect(await freeName(full, async (each) => each === "taken")).toBe(name);
});
