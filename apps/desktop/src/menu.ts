import type { MenuCommand } from "@patchbay/contract/transports";
import { Menu, type MenuItemConstructorOptions } from "electron";

export function installMenu(send: (command: MenuCommand) => void): void {
  const item = (id: MenuCommand, label: string, key: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator: `CmdOrCtrl+${key}`,
    click: () => send(id),
  });
  const mac = process.platform === "darwin";
  const template: MenuItemConstructorOptions[] = [
    ...(mac ? [{ role: "appMenu" } as const] : []),
    {
      label: "File",
      submenu: [
        item("new-chat", "New Chat", "N"),
        item("open-folder", "Open Folder…", "O"),
        item("search", "Search…", "K"),
        item("export-chat", "Export Chat as Markdown…", "Shift+S"),
        { type: "separator" },
        item("open-settings", "Settings…", ","),
        { type: "separator" },
        { role: mac ? "close" : "quit" },
      ],
    },
    { role: "editMenu" },
    { role: "viewMenu" },
    { role: "windowMenu" },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
