import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Theme, themes } from "@patchbay/contract/transports";
import { app, nativeTheme } from "electron";

/** The choice is the page's. This copy colours the window for the moment before the page has run. */
const copy = () => join(app.getPath("userData"), "theme");

export function restoreTheme(): void {
  try {
    const saved = readFileSync(copy(), "utf8");
    nativeTheme.themeSource = themes.find((theme) => theme === saved) ?? "system";
  } catch {
    // None has been chosen.
  }
}

export function setTheme(theme: Theme): void {
  if (nativeTheme.themeSource === theme) return;
  nativeTheme.themeSource = theme;
  writeFile(copy(), theme).catch(() => {});
}
