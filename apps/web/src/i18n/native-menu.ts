import { t } from "@lingui/core/macro";
import type { MenuLabels } from "@patchbay/contract";

export const menuLabels: MenuLabels = {
  fileMenu: t`File`,
  "new-chat": t`New chat`,
  "open-folder": t`Open folder…`,
  search: t`Search`,
  "export-chat": t`Export chat as Markdown`,
  "open-settings": t`Settings`,
  close: t`Close`,
  quit: t`Quit`,
  editMenu: t({ message: "Edit", context: "menu" }),
  undo: t`Undo`,
  redo: t`Redo`,
  cut: t`Cut`,
  copy: t`Copy`,
  paste: t`Paste`,
  selectAll: t`Select all`,
  viewMenu: t`View`,
  reload: t`Reload`,
  toggleDevTools: t`Developer tools`,
  resetZoom: t`Actual size`,
  zoomIn: t`Zoom in`,
  zoomOut: t`Zoom out`,
  togglefullscreen: t`Full screen`,
  windowMenu: t`Window`,
  minimize: t`Minimize`,
};
