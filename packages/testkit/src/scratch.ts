import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export interface Scratch {
  root: string;
  /** Stands in for the person's home folder. */
  userHome: string;
  /** `$PATCHBAY_HOME`. */
  home: string;
  workspace: string;
  /** The whole environment for anything run here: no key, no config and no keychain of this machine's. */
  env: Record<string, string>;
  /** Writes a file under `root`, as JSON unless given a string or bytes, and returns its path. */
  write(path: string, content: unknown): string;
  read(path: string): string;
  remove(): void;
}

/** A throwaway world with the folders `user/`, `patchbay/` and `workspace/`. */
export function createScratch(): Scratch {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "patchbay-")));
  const folder = (name: string) => {
    mkdirSync(join(root, name));
    return join(root, name);
  };
  const userHome = folder("user");
  const home = folder("patchbay");
  return {
    root,
    userHome,
    home,
    workspace: folder("workspace"),
    env: {
      PATH: process.env.PATH ?? "",
      HOME: userHome,
      // Node would hand a child the real one.
      ...(process.platform === "win32" && { USERPROFILE: userHome }),
      PATCHBAY_HOME: home,
      PATCHBAY_KEYCHAIN: "off",
      PATCHBAY_SYSTEM_ROOT: join(root, "system"),
    },
    write(path, content) {
      const file = join(root, path);
      mkdirSync(dirname(file), { recursive: true });
      const verbatim = typeof content === "string" || content instanceof Uint8Array;
      writeFileSync(file, verbatim ? content : JSON.stringify(content, null, 2));
      return file;
    },
    read: (path) => readFileSync(join(root, path), "utf8"),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}
