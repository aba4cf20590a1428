import { join } from "node:path";
import { BrowserWindow, nativeTheme, type Session, shell } from "electron";
import { appUrl } from "./app-page.ts";
import { showContextMenu } from "./menu.ts";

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
      // In a sandboxed window this gives no frame Node. It runs the preload in each, which takes WebRTC from them.
      nodeIntegrationInSubFrames: true,
      spellcheck: false,
    },
  });

  const contents = window.webContents;
  contents.setWindowOpenHandler(({ url }) => {
    openInBrowser(url);
    return { action: "deny" };
  });
  contents.on("will-navigate", (event) => {
    // The page reloads itself to change its language, or after an error.
    if (event.url === contents.getURL()) return;
    event.preventDefault();
    openInBrowser(event.url);
  });
  contents.on("render-process-gone", (_, { reason }) => {
    if (reason !== "clean-exit" && reason !== "launch-failed") contents.reload();
  });
  contents.on("context-menu", (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText) showContextMenu(window, isEditable);
  });

  void window.loadURL(workspace ? `${appUrl}?${new URLSearchParams({ workspace })}` : appUrl);
  return window;
}

export function restrictSession(session: Session): void {
  session.setPermissionCheckHandler((_, permission, origin, { mediaType }) =>
    permitted(permission, origin, [mediaType]),
  );
  session.setPermissionRequestHandler((_, permission, grant, details) =>
    grant(
      permitted(permission, details.requestingUrl, ("mediaTypes" in details && details.mediaTypes) || []),
    ),
  );
  // Left on, it downloads dictionaries from Google.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

/** The app's own page may copy, notify and listen. Nothing may use the camera or the screen. */
function permitted(permission: string, page: string, media: (string | undefined)[]): boolean {
  if (!`${page}/`.startsWith(appUrl)) return false;
  if (permission === "media") return media.length > 0 && media.every((type) => type === "audio");
  return permission === "clipboard-sanitized-write" || permission === "notifications";
}

export function showWindow(): BrowserWindow {
  const window = BrowserWindow.getAllWindows()[0] ?? openWindow(undefined);
  if (window.isMinimized()) window.restore();
  window.focus();
  return window;
}

function openInBrowser(url: string): void {
  if (/^https?:$/.test(URL.parse(url)?.protocol ?? "")) void shell.openExternal(url);
}
