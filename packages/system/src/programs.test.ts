import { chmodSync } from "node:fs";
import { dirname, join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test } from "vitest";
import { definedVariables } from "./environment.ts";
import { findProgram, startPlan, treeKiller } from "./programs.ts";

const windowsWith = (...files) => ({ name: "win32", isProgram: (file) => files.includes(file) });
const mac = { name: "darwin", isProgram: () => true };
const nodejs = "C:\\Program Files\\nodejs";
const env = { Path: `.;C:\\Tools;"${nodejs}";`, PATHEXT: ".COM;.EXE;.BAT;.CMD;", SystemRoot: "D:\\Windows" };

test("a folder or a file that cannot be run is passed over on the PATH", () => {
  const { root, write, remove } = createScratch();
  onTestFinished(remove);
  write("folder/tool/file", "");
  write("text/tool", "");
  const tool = write("bin/tool", "");
  chmodSync(tool, 0o755);
  const PATH = [join(root, "folder"), join(root, "text"), dirname(tool)].join(":");
  expect([findProgram("tool", { PATH }), findProgram("other", { PATH })]).toEqual([tool, undefined]);
});

test.each(["npx", "npx.cmd"])("on Windows %s starts npx.cmd, not the shell script beside it", (command) => {
  const windows = windowsWith(`${nodejs}\\npx`, `${nodejs}\\npx.cmd`);
  expect(startPlan(command, env, windows)).toEqual({ program: `${nodejs}\\npx.cmd`, env, detached: false });
});

test("on Windows the PATH's order comes before PATHEXT's, and a dot in a name is no ending", () => {
  const windows = windowsWith("C:\\Tools\\python3.12.cmd", `${nodejs}\\python3.12.exe`);
  expect(findProgram("python3.12", env, windows)).toBe("C:\\Tools\\python3.12.cmd");
});

test("on Windows a program in the working folder starts only when it is named by a path", () => {
  const windows = windowsWith("git.exe", ".\\git.exe");
  expect(startPlan("git", env, windows).program).toBe("D:\\Windows\\System32\\git");
  expect(startPlan("./git.exe", env, windows).program).toBe("./git.exe");
});

test("on Windows a server's own Path replaces the inherited PATH", () => {
  const plan = startPlan("tool", { PATH: nodejs, Path: "C:\\Tools" }, windowsWith("C:\\Tools\\tool.exe"));
  expect(plan).toEqual({ program: "C:\\Tools\\tool.exe", env: { Path: "C:\\Tools" }, detached: false });
});

test("only Windows's Path is read as PATH", () => {
  expect(definedVariables({ Path: "a", Unset: undefined }, "win32")).toEqual({ PATH: "a" });
  expect(definedVariables({ Path: "a", PATH: "b" }, "darwin")).toEqual({ Path: "a", PATH: "b" });
});

test("a tree is ended by taskkill on Windows, and as a group on macOS", () => {
  expect(treeKiller(42, env, windowsWith())).toEqual({
    program: "D:\\Windows\\System32\\taskkill.exe",
    args: ["/pid", "42", "/t", "/f"],
  });
  expect(treeKiller(42, {}, mac)).toBeUndefined();
  expect(startPlan("npx", {}, mac)).toEqual({ program: "npx", env: {}, detached: true });
});
