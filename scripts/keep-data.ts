// Makes this release's sample of a data folder in apps/cli/releases/, which every later release is tested on.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { socketLink } from "@patchbay/client";
import { type AgentStart, version } from "@patchbay/contract";
import { openHost } from "@patchbay/host";
import { createScratch } from "@patchbay/testkit";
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
scratch.write("patchbay/settings.json", { model: "test/m", providers });
scratch.write("patchbay/mcp.json", { mcpServers: { a: server, b: server } });

const { address, own } = await openHost({ env: scratch.env, root });
const { api, close } = await socketLink(address.url, address.token);

async function chat(start: AgentStart) {
  await api.servers.check({ id: "a", workspace: start.workspace });
  const { id } = (await api.agents.start({ permission: "full", ...start })).agent;
  while ((await api.agents.get({ id })).agent.status !== "idle") await sleep(50);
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
const answers = { chats: [first, second], presets: await api.presets.list({}), attachment };
close();
await own?.close();
await model.close();

mkdirSync(target, { recursive: true });
writeFileSync(join(target, "answers.json"), `${JSON.stringify(answers, null, 2)}\n`);
createSync({ file: join(target, "data.tar.br"), cwd: scratch.home, brotli: true, portable: true }, ["data"]);
rmSync(scratch.root, { recursive: true });
