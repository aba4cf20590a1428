import { homedir } from "node:os";
import { dirname } from "node:path";
import type { MenuLabels, Theme } from "@patchbay/contract/transports";
import { BrowserWindow, dialog, type IpcMainEvent, type IpcMainInvokeEvent, ipcMain } from "electron";
import { appUrl } from "./app-page.ts";
import { editFile } from "./edit-file.ts";
import type { HostProcess } from "./host-process.ts";
import { channels } from "./messages.ts";
import { setTheme } from "./theme.ts";
import { showWindow } from "./window.ts";

/** A port to the host is as good as the token, so only the app's own top frame may ask for anything. */
function fromApp({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return !sender.isDestroyed() && senderFrame === sender.mainFrame && senderFrame.url.startsWith(appUrl);
}

export function handleIpc(host: HostProcess, onMenuLabels: (labels: MenuLabels) => void): void {
  ipcMain.on(channels.requestPort, async (event) => {
    if (!fromApp(event)) return;
    const port = await host.connect();
    if (fromApp(event)) event.sender.postMessage(channels.port, null, [port]);
    else port.close();
  });

  ipcMain.on(channels.showWindow, (event) => fromApp(event) && showWindow());

  ipcMain.on(channels.theme, (event, theme: Theme) => {
    if (fromApp(event)) setTheme(theme);
  });

  ipcMain.on(channels.menuLabels, (event, labels: MenuLabels) => fromApp(event) && onMenuLabels(labels));

  ipcMain.handle(channels.editFile, (event, path: string) => (fromApp(event) ? editFile(path) : undefined));

  // Left alone, the dialog opens in Downloads every time.
  let defaultPath = homedir();
  ipcMain.handle(channels.chooseFolder, async (event) => {
    const window = fromApp(event) && BrowserWindow.fromWebContents(event.sender);
    if (!window) return undefined;
    const { filePaths } = await dialog.showOpenDialog(window, {
      defaultPath,
      properties: ["openDirectory", "createDirectory"],
    });
    const [chosen] = filePaths;
    if (chosen) defaultPath = dirname(chosen);
    return chosen;
  });
}
