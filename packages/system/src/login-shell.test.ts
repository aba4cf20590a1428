import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test } from "vitest";
import { childEnvironment } from "./environment.ts";
import { loginEnvironment, loginShell } from "./login-shell.ts";
import { Processes } from "./processes.ts";

function launchWith(profile, extra = {}, timeoutMs = 30_000) {
  const scratch = createScratch();
  const processes = new Processes();
  onTestFinished(() => processes.close().then(scratch.remove));
  scratch.write("user/.bash_profile", profile);
  const launch = { HOME: scratch.userHome, PATH: "/usr/bin:/bin", SHELL: "/bin/bash", ...extra };
  return { launch, login: loginEnvironment(launch, processes, timeoutMs) };
}

test("a noisy profile adds its PATH and variables, but not Node's options", async () => {
  const profile =
    'echo welcome; export PATH="/tools:$PATH" LINES_OF="a\nb=c" NODE_OPTIONS=--inspect MINE=profile';
  const login = await launchWith(profile, { MINE: "launch" }).login;
  expect(login.PATH.split(":")[0]).toBe("/tools");
  expect(login).toMatchObject({ LINES_OF: "a\nb=c", MINE: "launch" });
  expect(login).not.toHaveProperty("NODE_OPTIONS");
});

test("a terminal's own PATH stays in front", async () => {
  const login = await launchWith('export PATH="/tools:$PATH"', { TERM: "xterm", PATH: "/venv:/usr/bin:/bin" })
    .login;
  expect(login.PATH).toMatch(/^\/venv:.*:\/tools/);
});

test.each([
  ["hangs", "sleep 300", {}],
  ["is missing", "", { SHELL: "/no/such/shell" }],
])("a shell that %s leaves the launch environment", async (_, profile, extra) => {
  const { launch, login } = launchWith(profile, extra, 200);
  expect(await login).toEqual(launch);
});

test.each([
  ["darwin", undefined, { program: "/bin/zsh", flags: ["-i", "-l", "-c"] }],
  ["darwin", "/bin/tcsh", { program: "/bin/tcsh", flags: ["-i", "-c"] }],
  ["linux", undefined, undefined],
  ["win32", "/usr/bin/bash", undefined],
])("on %s with SHELL=%s the profile is read by %o", (platform, SHELL, expected) => {
  expect(loginShell({ SHELL }, platform)).toEqual(expected);
});

test("children get neither Patchbay's variables nor the named secrets", () => {
  const env = {
    PATH: "/bin",
    PATCHBAY_HOME: "/h",
    Patchbay_Other: "x",
    MY_KEY: "k",
    ELECTRON_RUN_AS_NODE: "1",
  };
  expect(childEnvironment(env, ["MY_KEY"])).toEqual({ PATH: "/bin" });
});
