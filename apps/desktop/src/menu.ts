import type { MenuCommand, MenuLabels } from "@patchbay/contract/transports";
import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from "electron";

type Role = NonNullable<MenuItemConstructorOptions["role"]>;

let labels: MenuLabels = {};

const separator = { type: "separator" } as const;
const roles = (...names: Role[]) => names.map((role) => ({ role, label: labels[role] }));

export function installMenu(send: (command: MenuCommand) => void, worded: MenuLabels): void {
  labels = worded;
  const item = (id: MenuCommand, key: string): MenuItemConstructorOptions => ({
    id,
    label: labels[id] ?? id,
    accelerator: `CmdOrCtrl+${key}`,
    click: () => send(id),
  });
  const menu = (role: Role, ...submenu: MenuItemConstructorOptions[]) => ({
    role,
    label: labels[role],
    submenu,
  });
  const mac = process.platform === "darwin";
  const template: MenuItemConstructorOptions[] = [
    ...(mac ? [{ role: "appMenu" } as const] : []),
    menu(
      "fileMenu",
      item("new-chat", "N"),
      item("open-folder", "O"),
      item("search", "K"),
      item("export-chat", "Shift+S"),
      separator,
      item("open-settings", ","),
      separator,
      ...roles(mac ? "close" : "quit"),
    ),
    menu("editMenu", ...roles("undo", "redo"), separator, ...roles("cut", "copy", "paste", "selectAll")),
    menu(
      "viewMenu",
      ...roles("resetZoom", "zoomIn", "zoomOut", "togglefullscreen"),
      separator,
      ...roles("reload", "toggleDevTools"),
    ),
    menu("windowMenu", ...roles("minimize", "close")),
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function showContextMenu(window: BrowserWindow, editable: boolean): void {
  Menu.buildFromTemplate(editable ? roles("cut", "copy", "paste", "selectAll") : roles("copy")).popup({
    window,
  });
}
