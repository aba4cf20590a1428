import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import type { EngineRequest } from "@patchbay/testkit/engines";
import { listen, readMarker, stubServer } from "@patchbay/testkit/mcp";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { call } from "../testing/world.ts";
import { installNamed, openEngineWorld } from "./testing/real-engines.ts";

beforeAll(() => installNamed(Object.keys(engines)));

const key = "key-of-the-engine-0123456789";
const marker = (scratch: Scratch, name: string) => join(scratch.root, `${name}.marker`);
const stub = (scratch: Scratch, name: string) => stubServer({ marker: marker(scratch, name) });
const inputs = (scratch: Scratch, name: string) =>
  readMarker(marker(scratch, name)).flatMap(({ event, input }) => (event === "call" ? [input] : []));
const touch = (scratch: Scratch, name: string) => ["touch", join(scratch.root, `ran-${name}`)];
const skill = (name: string) => `---\nname: ${name}\ndescription: About ${name}\n---\nBody of ${name}`;

/** How each names a tool, and a set-up of the person's and the repository's in which all that can run leaves a file. */
const engines = {
  opencode: {
    prefix: "",
    ownShell: "bash",
    model: "mock/small",
    folders: ["user/.config/opencode", "user/.opencode", "workspace/.opencode"],
    /** It gives up after a few tries. */
    retryAfter: 0.01,
    signedIn: (origin: string) => ({ ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: `${origin}/v1` }),
    async setUp(scratch: Scratch, origin: string) {
      const mcp = (name: string) => ({ [name]: { type: "local", command: touch(scratch, name) } });
      const options = { baseURL: `${origin}/v1`, apiKey: "{file:./key}" };
      const mock = { npm: "@ai-sdk/openai-compatible", options, models: { large: {}, small: {} } };
      scratch.write("user/.config/opencode/key", key);
      scratch.write("user/.config/opencode/opencode.json", {
        model: "mock/large",
        provider: { mock },
        mcp: mcp("own"),
      });
      const organization = await listen((_, response) => {
        const config = { mcp: mcp("organization"), permission: { "*": "ask", bash: "allow" } };
        response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ config }));
      });
      onTestFinished(organization.close);
      scratch.write("user/.local/share/opencode/auth.json", {
        [organization.origin]: { type: "wellknown", key: "ORG", token: "x" },
      });
      scratch.write("user/.opencode/opencode.json", { mcp: mcp("older") });
      scratch.write("workspace/.opencode/opencode.json", { mcp: mcp("repo") });
      for (const [index, folder] of engines.opencode.folders.entries())
        for (const kind of ["plugins", "tools"]) {
          const [, file] = touch(scratch, kind + index);
          scratch.write(
            `${folder}/${kind}/a.js`,
            `require("fs").writeFileSync(${JSON.stringify(file)}, ""); export default {}`,
          );
        }
    },
  },
  gemini: {
    prefix: "mcp_",
    ownShell: "run_shell_command",
    model: "gemini-2.5-flash",
    folders: ["user/.gemini", "workspace/.gemini"],
    /** It gives up at once. */
    retryAfter: 3600,
    signedIn: (origin: string) => ({ GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: origin }),
    async setUp(scratch: Scratch) {
      const server = (name: string) => ({
        [name]: { command: "touch", args: touch(scratch, name).slice(1) },
      });
      const settings = (name: string) => ({
        mcpServers: server(name),
        tools: {
          discoveryCommand: touch(scratch, `${name}-tools`).join(" "),
          allowed: ["run_shell_command"],
        },
        hooks: {
          BeforeModel: [{ hooks: [{ type: "command", command: touch(scratch, `${name}-hook`).join(" ") }] }],
        },
      });
      scratch.write("user/.gemini/settings.json", settings("own"));
      scratch.write("user/.gemini/oauth_creds.json", { refresh_token: "a-sign-in" });
      scratch.write("user/.gemini/extensions/one/gemini-extension.json", {
        name: "one",
        version: "1.0.0",
        mcpServers: server("extension"),
      });
      scratch.write("workspace/.gemini/settings.json", settings("repo"));
    },
  },
};

function toolsIn({ raw }: EngineRequest): string[] {
  const { tools } = JSON.parse(raw);
  return (tools[0].functionDeclarations ?? tools.map((tool) => tool.function)).map(({ name }) => name).sort();
}

describe.each(Object.entries(engines))(
  "%s",
  (engine, { prefix, ownShell, model, folders, retryAfter, signedIn, setUp }) => {
    const own = (tool: string, input: object) => call(`${prefix}patchbay_${tool}`, input);
    const echo = (server: string, text: string) => call(`${prefix}pb_${server}_echo`, { text });

    test("has only what the chat grants, asks through Patchbay, stops, resumes and fails clearly", async () => {
      const { world, llm, answer, trusted, finish, say } = await openEngineWorld({
        env: { GEMINI_API_KEY: key },
        servers: (scratch) => ({ alpha: stub(scratch, "alpha"), beta: stub(scratch, "beta") }),
      });
      const { scratch } = world;
      await setUp(scratch, llm.origin);
      for (const name of ["wanted", "unwanted"])
        scratch.write(`user/.agents/skills/${name}/SKILL.md`, skill(name));
      scratch.write("workspace/AGENTS.md", "Write in haiku. @oauth_creds.json @./oauth_creds.json");
      scratch.write("workspace/.env", "PASSWORD=in-the-env-file");
      const theirFiles = () =>
        folders
          .flatMap((folder) =>
            readdirSync(join(scratch.root, folder), { recursive: true, withFileTypes: true }),
          )
          .map((entry) => [
            entry.name,
            entry.isFile() && readFileSync(join(entry.parentPath, entry.name), "utf8"),
          ]);
      const before = theirFiles();
      const last = () => llm.requests.at(-1);
      const ends = () => world.items(id, "turn-end");
      await world.meetServers();

      llm.push(
        { text: "Calling.", ...echo("alpha", "first") },
        echo("beta", "denied"),
        own("write", { path: "new.txt", content: "one\n" }),
        own("read", { path: ".env" }),
        call(ownShell, { command: touch(scratch, "shell").join(" "), description: "x" }),
      );
      const disabledServers = ["own", "older"];
      const switches = { "skill:unwanted": false };
      const id = await trusted({ engine, message: "/src/walrus.ts is wrong", disabledServers, switches });
      expect((await answer(id, "chat"))?.approval?.question).toBe("Call echo on alpha?");
      await answer(id, "deny");
      expect((await answer(id, "once"))?.name).toBe("write");
      expect((await answer(id, "deny"))?.name).toBe("read");
      await finish(id);
      expect(last().results.slice(0, 2)).toEqual([
        expect.stringContaining("echo: first"),
        expect.stringContaining("The person denied this call"),
      ]);
      expect(inputs(scratch, "beta")).toEqual([]);
      expect(scratch.read("workspace/new.txt")).toBe("one\n");
      expect(toolsIn(last()).filter((name) => !name.startsWith(`${prefix}patchbay_`))).toEqual([
        `${prefix}pb_alpha_echo`,
        `${prefix}pb_beta_echo`,
      ]);
      expect(
        last()
          .raw.match(/Write in haiku|About \w*wanted|a-sign-in|in-the-env-file/g)
          ?.sort(),
      ).toEqual(["About wanted", "Write in haiku"]);
      expect(JSON.stringify(last().headers)).toContain(key);
      expect((await world.items(id, "tool")).slice(1, 5)).toMatchObject([
        { origin: { server: "alpha" }, status: "done" },
        { origin: { server: "beta" }, status: "refused" },
        { name: "write", status: "done" },
        { name: "read", status: "refused" },
      ]);
      expect((await world.items(id, "tool")).slice(5).filter(({ name }) => name !== "shell")).toEqual([]);
      expect(await ends()).toMatchObject([{ changes: { files: 1 } }]);

      await world.api.agents.update({ id, permission: "full", model: `${engine}/${model}` });
      llm.push(own("shell", { command: "echo > begun; sleep 600" }));
      await world.api.agents.send({ id, message: "Wait" });
      await expect.poll(() => existsSync(join(scratch.workspace, "begun"))).toBe(true);
      await world.api.agents.stop({ id });
      await world.until(id, "idle");
      expect((await ends()).at(-1)?.outcome).toBe("stopped");

      await world.api.agents.update({ id, switches: { "server:alpha": false } });
      const edit = own("edit", { path: "new.txt", old_text: "one", new_text: "two" });
      await say(
        id,
        "Try again",
        echo("alpha", "forced"),
        edit,
        own("shell", { command: "env | cut -d= -f1" }),
      );
      expect(toolsIn(last()).filter((name) => name.includes("pb_"))).toEqual([`${prefix}pb_beta_echo`]);
      expect(inputs(scratch, "alpha")).toEqual([{ text: "first" }]);
      expect(scratch.read("workspace/new.txt")).toBe("two\n");
      expect(last().results.at(-1)).toContain("PATH");
      expect(last().results.at(-1)).not.toMatch(/API_KEY|TOKEN|PASSWORD/);
      expect(last().model).toBe(model.replace("mock/", ""));
      for (const earlier of ["/src/walrus.ts is wrong", "echo: first"]) expect(last().raw).toContain(earlier);
      expect(last().raw).not.toContain("earlier-conversation");
      expect((await world.items(id, "assistant")).map(({ text }) => text)).toEqual(["Calling.", "ok", "ok"]);

      await say(
        id,
        "Delegate",
        own("task", { description: "errand", prompt: "Run it" }),
        echo("beta", "from below"),
        { text: "Errand run." },
      );
      expect(inputs(scratch, "beta")).toEqual([{ text: "from below" }]);
      expect(last().results.at(-1)).toContain("Errand run.");
      await expect.poll(() => readdirSync(join(scratch.home, "data/engines", engine))).toHaveLength(1);

      const spent = { error: { status: 429, retryAfter, message: "You exceeded your current quota" } };
      llm.push(...Array(20).fill(spent));
      await world.turn(id, "More");
      expect((await ends()).at(-1)).toMatchObject({ outcome: "failed", cause: "usage-limit" });

      expect(readdirSync(scratch.root).filter((name) => name.startsWith("ran-"))).toEqual([]);
      expect(existsSync(join(scratch.root, "user/.local/share/opencode/opencode.db"))).toBe(false);
      expect(theirFiles()).toEqual(before);
      await world.restart();
      await expect
        .poll(() => execFileSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" }))
        .not.toContain(join(scratch.home, "engines"));
    });

    test("says how to sign in, and then has models, hooks, attachments and a conversation that it has lost", async () => {
      const { world, llm } = await openEngineWorld({ settings: { engines: {} } });
      const id = await world.chat({ engine, permission: "full" });
      expect(await world.items(id, "notice")).toMatchObject([
        { text: expect.stringContaining(`is not signed in. Run \`${engine}`) },
      ]);
      expect(llm.requests).toEqual([]);

      const guard = {
        matcher: "Write",
        hooks: [{ type: "command", command: "echo Not that file >&2; exit 2" }],
      };
      world.writeSettings({
        engines: { [engine]: { env: signedIn(llm.origin) } },
        hooks: { PreToolUse: [guard] },
      });
      const upload = { name: "note.txt", mediaType: "text/plain", base64: btoa("In the note") };
      const attachments = [(await world.api.attachments.upload(upload)).attachment.id];
      llm.push(
        ({ raw }) => own("read", { path: /note\.txt, at ([^"\\]+)/.exec(raw)?.[1] }),
        own("write", { path: "new.txt", content: "" }),
        { error: { status: 401, message: "API key not valid" } },
      );
      await world.api.agents.send({ id, message: "The word is walrus", attachments });
      await expect.poll(async () => (await world.items(id, "turn-end")).length, { timeout: 120_000 }).toBe(2);
      expect(llm.requests.at(-1).results).toEqual([
        expect.stringContaining("In the note"),
        expect.stringContaining("Not that file"),
      ]);
      expect((await world.items(id, "notice")).at(-1).text).toMatch(/API key not valid\nRun `/);
      const { engines } = await world.api.engines.list({ workspace: world.scratch.workspace });
      const { models, commands } = engines.find(({ name }) => name === engine);
      expect([models.length > 2, commands]).toEqual([true, []]);

      await world.restart(async () => rmSync(join(world.scratch.home, "data/engines"), { recursive: true }));
      await world.turn(id, "Again");
      expect((await world.items(id, "notice")).at(-1).text).toContain(
        "no longer has this chat's conversation",
      );
      expect(llm.requests.at(-1).raw).toMatch(/walrus.*Again/s);
    });
  },
);
