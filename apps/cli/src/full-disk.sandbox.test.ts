import { readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtCli, scriptedHome, serve } from "./testing/cli.ts";

const call = (name: string, input: object) => ({ calls: [{ name, input }] });
const smallDisk = (folder: string, megabytes: number) => [
  "--size",
  String(megabytes * 2 ** 20),
  "--tmpfs",
  folder,
];

function fill(folder: string) {
  // The whole disk's size, since the host writes in the background and what is free changes.
  const { blocks, bsize } = statfsSync(folder);
  expect(() => writeFileSync(join(folder, "filler"), Buffer.alloc((blocks + 1) * bsize))).toThrow("ENOSPC");
  return () => rmSync(join(folder, "filler"));
}

test.runIf(process.platform === "linux")(
  "on a full disk an edit and an undo say so and leave the file whole, and the undo works once there is room",
  async () => {
    const { scratch, model } = await scriptedHome();
    const folders = [scratch.workspace, join(scratch.home, "data")];
    const disks = [...smallDisk(folders[0], 4), ...smallDisk(folders[1], 128)];
    const host = await serve(scratch, [
      "bwrap",
      "--dev-bind",
      "/",
      "/",
      ...disks,
      process.execPath,
      builtCli,
    ]);
    await using _ = { [Symbol.asyncDispose]: host.stop };
    const { agents, changes } = host.api;
    const [workspace, data] = folders.map((folder) => join(`/proc/${host.address.pid}/root`, folder));
    const read = () => readFileSync(join(workspace, "a"), "utf8");
    const old = "line\n".repeat(500);
    writeFileSync(join(workspace, ".gitignore"), "filler\n");
    writeFileSync(join(workspace, "a"), old);

    model.push(call("shell", { command: "echo more >> a" }));
    const { id } = (await agents.start({ workspace: scratch.workspace, message: "go", permission: "full" }))
      .agent;
    const idle = () =>
      expect.poll(async () => (await agents.get({ id })).agent.status, { timeout: 55_000 }).toBe("idle");
    await idle();
    const { messageId } = (await agents.items({ id })).items.find(({ kind }) => kind === "turn-end");
    const undo = () => changes.undo({ id, messageId, direction: "undo" });

    const freeWorkspace = fill(workspace);
    model.push(call("read", { path: "a" }), call("write", { path: "a", content: "new" }));
    await agents.send({ id, message: "write" });
    await idle();
    expect(model.requests.at(-1).messages.at(-1).text).toMatch(/no space left.*Nothing was changed/);
    await expect(undo()).rejects.toThrow("a cannot be restored (ENOSPC)");
    freeWorkspace();

    const freeData = fill(data);
    await expect(undo()).rejects.toThrow(/too little room|ENOSPC/);
    expect(read()).toBe(`${old}more\n`);
    freeData();
    await undo();
    expect(read()).toBe(old);
    expect(readdirSync(workspace).sort()).toEqual([".gitignore", "a"]);
  },
  120_000,
);
