import type { Phrase } from "@patchbay/contract";
import { type DesktopBridge, hostPortMessage, type MenuCommand } from "@patchbay/contract/transports";
import { contextBridge, ipcRenderer } from "electron";
import { channels } from "./messages.ts";

const bridge: DesktopBridge = {
  platform: process.platform,
  requestPort: () => ipcRenderer.send(channels.requestPort),
  chooseFolder: () => ipcRenderer.invoke(channels.chooseFolder),
  editFile: (path) => ipcRenderer.invoke(channels.editFile, path),
  showWindow: () => ipcRenderer.send(channels.showWindow),
  setTheme: (theme) => ipcRenderer.send(channels.theme, theme),
  setMenuLabels: (labels) => ipcRenderer.send(channels.menuLabels, labels),
  translateWith(say) {
    ipcRenderer.on(channels.translate, (event, phrases: Phrase[]) =>
      event.ports[0]?.postMessage(phrases.map((each) => say(each))),
    );
  },
  onOpenFolder(listener) {
    ipcRenderer.on(channels.openFolder, (_, folder: string) => listener(folder));
  },
  onMenuCommand(listener) {
    const handle = (_: unknown, command: MenuCommand) => listener(command);
    ipcRenderer.on(channels.menuCommand, handle);
    return () => void ipcRenderer.off(channels.menuCommand, handle);
  },
};

if (process.isMainFrame) {
  // A port cannot cross the context bridge, but it can be posted to the page.
  ipcRenderer.on(channels.port, (event) => window.postMessage(hostPortMessage, "/", event.ports));
  contextBridge.exposeInMainWorld("patchbayDesktop", bridge);
} else {
  // Any other frame is an MCP App's, or one that it made. No Content Security Policy holds WebRTC back.
  contextBridge.executeInMainWorld({
    func: () => {
      for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"])
        Reflect.deleteProperty(window, name);
    },
  });
}
