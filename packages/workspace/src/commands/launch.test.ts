import { expect, test } from "vitest";
import { hookShell } from "./hook-shell.ts";
import { chooseShell } from "./launch.ts";

const having = (name, ...files) => ({ name, isProgram: (file) => files.includes(file) });
const env = { PATH: "C:\\PowerShell\\7", SystemRoot: "C:\\Windows", SHELL: "/bin/zsh" };

test("macOS gets bash whatever the person's shell, and a system without bash gets sh", () => {
  expect(chooseShell(env, having("darwin", "/bin/bash", "/bin/zsh"))).toMatchObject({
    name: "bash 3.2",
    program: "/bin/bash",
  });
  expect(chooseShell(env, having("linux")).program).toBe("/bin/sh");
});

test("Windows gets PowerShell 7 if it has it, and else the model is told which older one it has", () => {
  const pwsh = "C:\\PowerShell\\7\\pwsh.exe";
  expect(chooseShell(env, having("win32", pwsh))).toMatchObject({ name: "PowerShell 7", program: pwsh });
  expect(chooseShell(env, having("win32"))).toMatchObject({
    name: "Windows PowerShell 5.1",
    program: "C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe",
  });
});

test("on Windows a command is on lines of its own, so that a closing comment cannot hide its exit code", () => {
  const lines = chooseShell(env, having("win32")).script("npm test # all").split("\n");
  expect(lines).toEqual([expect.stringContaining("UTF8"), "npm test # all", expect.stringContaining("exit")]);
});

test.each(["cmd", "mingw64\\bin"])(
  "on Windows a hook gets the bash of the git in %s, unless it asks for PowerShell",
  (folder) => {
    const [bash, wsl] = ["C:\\Git\\bin\\bash.exe", "C:\\Windows\\System32\\bash.exe"];
    const windows = having("win32", `C:\\Git\\${folder}\\git.exe`, bash, wsl);
    const given = { env: { PATH: `C:\\Windows\\System32;C:\\Git\\${folder}` }, variables: ["ROOT"] };
    const command = 'node "$ROOT/guard.js"';
    expect(hookShell({ command }, given, windows)).toEqual([bash, ["--norc", "-c", command]]);

    for (const [program, args] of [
      hookShell({ command, powerShell: true }, given, windows),
      hookShell({ command }, given, having("win32", wsl)),
    ]) {
      expect(program).toMatch(/powershell\.exe$/);
      expect(args.at(-1).split("\n").slice(1)).toEqual([
        "$ROOT = $env:ROOT",
        command,
        expect.stringContaining("exit $LASTEXITCODE"),
      ]);
    }
  },
);
