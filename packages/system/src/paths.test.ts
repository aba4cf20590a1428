import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test } from "vitest";
import { isInside, realTarget, realTargets, requirePlainPath } from "./paths.ts";

test("a sibling with the same prefix is outside, and a name that starts with dots is inside", () => {
  expect(["/a/b", "/a/b/..c", "/a/bc", "/a"].map((path) => isInside("/a/b", path))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("on Windows case and the kind of slash do not matter, and another drive or share is outside", () => {
  const paths = ["c:/WORK/app/file", "C:\\work\\app2", "D:\\work\\app", "\\\\server\\work\\app"];
  expect(paths.filter((path) => isInside("C:\\work\\app", path, "win32"))).toEqual(["c:/WORK/app/file"]);
});

test.each([
  ["alone", () => realTarget],
  ["among many", realTargets],
])("a path that does not exist yet leads where its links do, asked %s", async (_, asking) => {
  const targetOf = asking();
  const { root, workspace, userHome, remove } = createScratch();
  onTestFinished(remove);
  symlinkSync(userHome, join(workspace, "folder"));
  symlinkSync("../user/new.txt", join(workspace, "dangling"));
  symlinkSync("folder/../new.txt", join(workspace, "roundabout"));

  expect(await targetOf(join(workspace, "folder/deep/new.txt"))).toBe(join(userHome, "deep/new.txt"));
  expect(await targetOf(join(workspace, "dangling"))).toBe(join(userHome, "new.txt"));
  expect(await targetOf(join(workspace, "dangling/below"))).toBe(join(userHome, "new.txt/below"));
  expect(await targetOf(`${workspace}/missing/../dangling`)).toBe(join(userHome, "new.txt"));
  expect(await targetOf(join(workspace, "roundabout"))).toBe(join(root, "new.txt"));
});

test.each([
  ["C:\\work\\a.txt", undefined],
  ["\\\\?\\D:\\long\\a.txt", undefined],
  ["//NAS/other/a.txt", undefined],
  ["\\\\stranger\\share\\a.txt", "another computer"],
  ["//stranger@80/share", "another computer"],
  ["\\\\?\\UNC\\stranger\\share", "another computer"],
  ["\\\\.\\pipe\\docker_engine", "a device"],
  ["C:\\work\\.mcp.json::$DATA", "no colon"],
])("Windows is asked about %s unless it is refused as: %s", (path, refusal) => {
  const on = (platform) => () => requirePlainPath(path, ["C:\\work", "\\\\nas\\home"], platform);
  if (refusal) expect(on("win32")).toThrow(refusal);
  else expect(on("win32")).not.toThrow();
  expect(on("linux")).not.toThrow();
});
