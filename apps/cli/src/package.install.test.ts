import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectTerminal, patchbay, scriptedHome, serve } from "./testing/cli.ts";

const root = join(import.meta.dirname, "../../..");

/** npm gets this machine's environment, which says where its registry is. What it installs is run without. */
const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

const sources = {
  "the packed tarball": (folder) =>
    join(folder, npm(root, "pack", "--pack-destination", folder).split("\n").at(-1)),
  "the repository's git URL": () => `git+${pathToFileURL(root).href}`,
};

test.each(Object.keys(sources))("installed from %s, run and serve work", async (source) => {
  const { scratch, model } = await scriptedHome();
  const project = join(scratch.write("project/package.json", { private: true }), "..");
  npm(project, "install", "--no-audit", "--no-fund", sources[source](scratch.root));
  const command = [join(project, "node_modules/.bin/patchbay")];

  scratch.write("workspace/notes.txt", "a needle\n");
  scratch.write("workspace/picture.png", readFileSync(join(root, "docs/images/popover.png")));
  model.push(
    { calls: [{ name: "grep", input: { pattern: "needle" } }] },
    { calls: [{ name: "read", input: { path: "picture.png" } }] },
    { text: "Found." },
  );
  expect(await patchbay(scratch, ["run", "Search"], "", command).done).toMatchObject({
    code: 0,
    stdout: "Found.\n",
  });
  expect(model.requests[1].messages.at(-1).text).toContain("notes.txt:1:a needle");
  expect(model.requests[2].raw).toContain("data:image/");

  const host = await serve(scratch, command);
  expect((await host.http("GET", "/agents")).agents).toHaveLength(1);
  await expectTerminal(host.http);
  expect(await (await fetch(host.address.url)).text()).toContain('<div id="root">');

  const installed = join(project, "node_modules/patchbay");
  const keyring = ["-p", 'require("@napi-rs/keyring").AsyncEntry.name'];
  expect(String(execFileSync(process.execPath, keyring, { cwd: installed, env: {} }))).toBe("AsyncEntry\n");
  expect(readFileSync(join(installed, "THIRD-PARTY-NOTICES.md"), "utf8")).toContain("\n## drizzle-orm ");
  expect(["LICENSE", "packages/testkit"].map((path) => existsSync(join(installed, path)))).toEqual([
    true,
    false,
  ]);
});
