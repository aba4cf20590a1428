import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stubServer } from "@patchbay/testkit/mcp";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { builtCli, scriptedHome, serve } from "../testing/cli.ts";
import { size } from "./size.ts";

const call = (name) => ({ calls: [{ name, input: { text: "hi" } }] });
const endings = async (api, id) =>
  (await api.agents.items({ id })).items.flatMap((item) => item.outcome ?? []);

test(`${size.chats} chats at once, with crashing servers and a failing model, all end and can go on`, async () => {
  const steps = [
    call("mcp__steady__echo"),
    call("mcp__crashing__echo"),
    call("mcp__dead__echo"),
    { error: { status: 500 } },
    { error: { status: 429, retryAfter: 1 } },
    { error: { status: 400 } },
    { text: "cut short", cut: "reset" },
    { text: "done" },
  ];
  const chaos = await fc.sample(fc.noBias(fc.constantFrom(...steps)), {
    seed: size.seed,
    numRuns: size.chats * 12,
  });
  const { scratch, model } = await scriptedHome({ script: () => chaos.pop() });
  const mcpServers = {
    steady: stubServer(),
    crashing: stubServer({ crashOn: "echo" }),
    dead: stubServer({ exit: true }),
  };
  scratch.write("patchbay/mcp.json", { mcpServers });
  const { api, idle } = await serve(scratch);

  const begin = async (_, at) => {
    const disabledServers = at % 2 ? ["steady"] : [];
    const start = {
      workspace: scratch.workspace,
      message: `chat ${at % 2 ? "without" : "with"}`,
      permission: "full",
      disabledServers,
    };
    return (await api.agents.start(start)).agent.id;
  };
  const ids = await Promise.all(Array.from({ length: size.chats }, begin));
  // A model that repeats a call three times makes its chat ask, and nobody is here to answer.
  const unfinished = async () => {
    const { agents } = await api.agents.list({ limit: 500 });
    for (const { id, status } of agents) if (status === "waiting") await api.agents.stop({ id });
    return agents.filter(({ status }) => status !== "idle").length;
  };
  await expect.poll(unfinished, { timeout: 240_000, interval: 500 }).toBe(0);
  const first = (await Promise.all(ids.map((id) => endings(api, id)))).flat();
  expect(first).toHaveLength(size.chats);
  expect(first).toEqual(expect.arrayContaining(["done", "failed"]));

  chaos.length = 0;
  await Promise.all(ids.map((id) => api.agents.send({ id, message: "again" })));
  for (const id of ids) {
    await idle(id);
    expect((await endings(api, id)).at(-1)).toBe("done");
  }
  const leaked = ({ raw, tools }) => raw.includes("chat without") && tools.includes("mcp__steady__echo");
  expect(model.requests.filter((request) => request.rejected || leaked(request))).toEqual([]);
});

test("a full disk gives a clear error, loses nothing, and is recovered from without a restart", async () => {
  const { scratch, model } = await scriptedHome();
  const data = join(scratch.home, "data");
  // A small file system that only the host sees.
  const smallDisk = ["bwrap", "--dev-bind", "/", "/", "--size", String(96 * 2 ** 20), "--tmpfs", data];
  const { api, idle, address, stop } = await serve(scratch, [...smallDisk, process.execPath, builtCli]);
  await using _ = { [Symbol.asyncDispose]: stop };
  const filled = Promise.withResolvers();
  const old = (await api.agents.start({ workspace: scratch.workspace, message: "old" })).agent;
  await idle(old.id);
  model.push({ hold: filled.promise, text: "" });
  const { id } = (await api.agents.start({ workspace: scratch.workspace, message: "before" })).agent;
  await expect.poll(() => model.requests).toHaveLength(2);

  const seenFromHere = join(`/proc/${address.pid}/root`, data);
  const { blocks, bsize } = statfsSync(seenFromHere);
  const tooMuch = Buffer.alloc((blocks + 1) * bsize);
  expect(() => writeFileSync(join(seenFromHere, "filler"), tooMuch)).toThrow("ENOSPC");
  filled.resolve();
  await idle(id);
  await expect(api.agents.send({ id, message: "refused" })).rejects.toThrow("is full. Free some space");
  expect(await api.exportData({ file: join(scratch.root, "all.patchbay") })).toMatchObject({ chats: 2 });
  await api.agents.delete({ id: old.id, withoutCopy: true });
  expect((await api.agents.list({})).agents).toMatchObject([{ id }]);

  rmSync(join(seenFromHere, "filler"));
  await api.agents.send({ id, message: "after" });
  await idle(id);
  const { items } = await api.agents.items({ id });
  expect(items.flatMap((item) => (item.kind === "user" ? item.text : (item.outcome ?? [])))).toEqual([
    "before",
    "failed",
    "after",
    "done",
  ]);
});

test(`memory is flat over ${size.turns} turns`, async () => {
  const script = ({ messages }) =>
    messages.at(-1).role === "tool" ? { text: "word ".repeat(2000) } : call("mcp__a__echo");
  const { scratch, model } = await scriptedHome({ script, contextWindow: Number.POSITIVE_INFINITY });
  scratch.write("patchbay/mcp.json", { mcpServers: { a: stubServer({ readOnly: ["echo"] }) } });
  const report = 'process.on("SIGUSR2",()=>{gc();gc();console.log(JSON.stringify(process.memoryUsage()))})';
  const host = await serve(scratch, [
    process.execPath,
    "--expose-gc",
    `--import=data:text/javascript,${report}`,
    builtCli,
  ]);
  const { api } = host;

  async function heldAfter(turns) {
    for (let chat = 0; chat < turns / 10; chat++) {
      const { id } = (
        await api.agents.start({ workspace: scratch.workspace, message: "go", permission: "full" })
      ).agent;
      for (let turn = 1; turn < 10; turn++) await api.agents.send({ id, message: "more" });
      await host.idle(id);
      expect(await endings(api, id)).toEqual(Array(10).fill("done"));
      model.requests.length = 0;
    }
    host.output.stdout = "";
    host.child.kill("SIGUSR2");
    await expect.poll(() => host.output.stdout).toContain("\n");
    const { heapUsed, external, rss } = JSON.parse(host.output.stdout);
    return { held: (heapUsed + external) / 2 ** 20, rss: rss / 2 ** 20 };
  }

  const warm = await heldAfter(100);
  const late = await heldAfter(size.turns);
  console.log(
    `MiB held: ${warm.held.toFixed(1)}, then ${late.held.toFixed(1)}. RSS: ${warm.rss.toFixed(0)}, then ${late.rss.toFixed(0)}.`,
  );
  expect(late.held - warm.held).toBeLessThan(8);
});
