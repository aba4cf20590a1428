import { isAbsolute, relative } from "node:path";
import { disk } from "../disk/machine.ts";

/** `workspace` is a real path. A tool writes its folder as it was given, which may be through a link. */
export async function isSameFolder(written: string, workspace: string): Promise<boolean> {
  return isAbsolute(written) && relative(workspace, (await disk.real(written)) ?? written) === "";
}
