import { join } from "node:path";
import { BrowserWindow, Menu, nativeTheme, type Session, shell } from "electron";
import { appUrl } from "./app-page.ts";

export function openWindow(workspace: string | undefined): BrowserWindow {
  const window = new BrowserWindow({
    title: "Patchbay",
    width: 1280,
    height: 860,
    minWidth: 720,
    minHeight: 480,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#18181a" : "#ffffff",
    webPreferences: {
      preload: join(import.meta.dirname, "../preload/index.cjs"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  const contents = window.webContents;
  contents.setWindowOpenHandler(({ url }) => {
    openInBrowser(url);
    return { action: "deny" };
  });
  contents.on("will-navigate", (event) => {
    event.preventDefault();
    openInBrowser(event.url);
  });
  contents.on("render-process-gone", (_, { reason }) => {
    if (reason !== "clean-exit" && reason !== "launch-failed") contents.reload();
  });
  contents.on("context-menu", (_, { isEditable, selectionText }) => {
    const roles = isEditable ? (["cut", "copy", "paste", "selectAll"] as const) : (["copy"] as const);
    if (isEditable || selectionText)
      Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });

  void window.loadURL(workspace ? `${appUrl}?${new URLSearchParams({ workspace })}` : appUrl);
  return window;
}

export function restrictSession(session: Session): void {
  const allowed = (permission: string) => permission === "clipboard-sanitized-write";
  session.setPermissionCheckHandler((_, permission) => allowed(permission));
  session.setPermissionRequestHandler((_, permission, grant) => grant(allowed(permission)));
  // Left on, it downloads dictionaries from Google.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

function openInBrowser(url: string): void {
  if (/^https?:$/.test(URL.parse(url)?.protocol ?? "")) void shell.openExternal(url);
}
