import { userInfo } from "node:os";
import { type Environment, thisPlatform } from "@patchbay/system";
import { chooseShell } from "../commands/launch.ts";

/** These describe the terminal that Patchbay was started from. */
const ofAnotherTerminal =
  /^(TMUX|TMUX_PANE|STY|WINDOW|WINDOWID|TERMCAP|COLUMNS|LINES|TERM_PROGRAM_VERSION|TERM_SESSION_ID)$/;

/** The shell that the system's own terminal would start, and its environment. */
export function personsShell(login: Environment, platform = thisPlatform) {
  const mac = platform.name === "darwin";
  const env: Environment = {
    // An app that is started from the Dock or by a service has no locale, and a shell then garbles all but ASCII.
    ...(platform.name !== "win32" && { LANG: mac ? "en_US.UTF-8" : "C.UTF-8" }),
    ...Object.fromEntries(Object.entries(login).filter(([name]) => !ofAnotherTerminal.test(name))),
    TERM: "xterm-256color",
    COLORTERM: "truecolor",
    TERM_PROGRAM: "Patchbay",
  };
  if (platform.name === "win32")
    return { program: chooseShell(login, platform).program, args: ["-NoLogo"], env };
  const program = [login.SHELL, accountShell()].find((each) => each && platform.isProgram(each)) ?? "/bin/sh";
  return { program, args: mac ? ["-l"] : [], env };
}

function accountShell(): string | undefined {
  try {
    const { shell } = userInfo();
    return shell && !/\/(nologin|false)$/.test(shell) ? shell : undefined;
  } catch {
    // A container's user may have no entry.
    return undefined;
  }
}
