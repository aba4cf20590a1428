import { join } from "node:path";
import { Processes } from "@patchbay/system";
import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { findFiles } from "../index.ts";

function openProject(files) {
  const scratch = createScratch();
  const processes = new Processes();
  onTestFinished(async () => {
    vi.useRealTimers();
    await processes.close();
    scratch.remove();
  });
  for (const file of files) scratch.write(`workspace/${file}`, "built/\n");
  const options = { env: scratch.env, hiddenPaths: [join(scratch.workspace, "data")], processes };
  return { scratch, find: (query, workspace = scratch.workspace) => findFiles(workspace, query, options) };
}

test("files are ranked by a loose match, without what is ignored or hidden", async () => {
  const shown = [".gitignore", "docs/résumé 名前.md", "src/turn-runner.ts", "src/tools/return/unner.ts"];
  const { find } = openProject([...shown, "built/turn-runner.js", "data/turn-runner", ".git/config"]);
  expect(await find("turnrunner")).toEqual(["src/turn-runner.ts"]);
  expect((await find("unner")).toSorted()).toEqual(shown.slice(2).toSorted());
  expect((await find("./src/tr"))[0]).toBe("src/turn-runner.ts");
  expect(await find("名前")).toEqual([shown[1]]);
  expect(await find("resume")).toEqual([shown[1]]);
  expect(await find("(*[")).toEqual([]);
  expect(await find("")).toEqual(shown);
});

test("at most 50 come back, the best first", async () => {
  const { find } = openProject([...Array.from({ length: 70 }, (_, n) => `a/main-${n}.ts`), "main.ts"]);
  for (const query of ["main", ""]) {
    expect(await find(query)).toHaveLength(50);
    expect((await find(query))[0]).toBe("main.ts");
  }
});

test("the tree is walked once for a burst of keys, and again later", async () => {
  const { scratch, find } = openProject(["old.ts"]);
  vi.useFakeTimers({ toFake: ["setTimeout"], shouldAdvanceTime: true });
  await find("n");
  scratch.write("workspace/new.ts", "");
  expect(await find("new")).toEqual([]);
  vi.advanceTimersByTime(5000);
  expect(await find("new")).toEqual(["new.ts"]);
});

test("a folder that is gone is named", async () => {
  const { scratch, find } = openProject([]);
  await expect(find("a", join(scratch.root, "gone"))).rejects.toMatchObject({
    code: "BAD_REQUEST",
    message: expect.stringMatching(/gone.*does not exist/),
  });
});
