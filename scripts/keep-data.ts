// Makes this release's sample of a data folder in apps/cli/releases/, which every later release is tested on.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { socketLink } from "@patchbay/client";
import { type AgentChange, type AgentStart, version } from "@patchbay/contract";
import { openHost } from "@patchbay/host";
import { createScratch, noisePng } from "@patchbay/testkit";
import { scriptedAgent } from "@patchbay/testkit/engines";
import { stubServer } from "@patchbay/testkit/mcp";
import { startModel } from "@patchbay/testkit/model";
import { createSync } from "tar";
import { root } from "./command.ts";

const target = join(root, "apps/cli/releases", version);
if (existsSync(target)) throw new Error(`${target} exists, and a release's sample is never made again.`);

const scratch = createScratch();
const model = await startModel();
const providers = { test: { type: "openai-compatible", baseURL: model.baseURL } };
const server = stubServer({ tools: ["get", "put"], readOnly: ["get"] });
scratch.write("patchbay/settings.json", {
  model: "test/m",
  providers,
  engines: { other: { command: scriptedAgent() } },
});
scratch.write("patchbay/mcp.json", { mcpServers: { a: server, b: server } });

const { address, own } = await openHost({ env: scratch.env, root });
const { api, close } = await socketLink(address.url, address.token);

async function chat(start: AgentStart, ...changes: AgentChange[]) {
  await api.servers.check({ id: "a", workspace: start.workspace });
  const { id } = (await api.agents.start({ permission: "full", ...start })).agent;
  while ((await api.agents.get({ id })).agent.status !== "idle") await sleep(50);
  for (const change of changes) await api.agents.update({ ...change, id });
  return {
    ...(await api.agents.get({ id })),
    ...(await api.agents.items({ id })),
    changes: await api.changes.list({ id }),
  };
}

const choices = { disabledServers: ["b"], serverChoices: [{ server: "a", readOnly: true }] };
await api.presets.save({ name: "Careful", ...choices });
const { attachment } = await api.attachments.upload({
  name: "note.txt",
  mediaType: "text/plain",
  base64: btoa("a note"),
});
model.push(
  { calls: [{ name: "mcp__a__get", input: { text: "größe 尺寸" } }] },
  { text: "The password is walrus." },
);
// The one folder that is sure to exist wherever the test later goes on with this chat.
const first = await chat({
  workspace: "/",
  message: "Remember this",
  attachments: [attachment.id],
  ...choices,
});
model.push({ calls: [{ name: "write", input: { path: "made.txt", content: "made\n" } }] });
const second = await chat({ workspace: scratch.workspace, message: "Write a file" });
writeFileSync(join(scratch.workspace, "noise.png"), noisePng(5000));
model.push({ calls: [{ name: "read", input: { path: "noise.png" } }] });
const rules = { allow: ["Bash(pnpm test *)"], deny: ["Read(./.env)"] };
const third = await chat(
  { workspace: scratch.workspace, message: "Look at it", only: ["server:a"], rules },
  { engine: "other" },
);
const answers = { chats: [first, second, third], presets: await api.presets.list({}), attachment };
close();
await own?.close();
await model.close();

mkdirSync(target, { recursive: true });
writeFileSync(join(target, "answers.json"), `${JSON.stringify(answers, null, 2)}\n`);
createSync({ file: join(target, "data.tar.br"), cwd: scratch.home, brotli: true, portable: true }, ["data"]);
rmSync(scratch.root, { recursive: true });
