import { Side } from "../layout/side.tsx";
import { later } from "../ui/later.tsx";

export const Sidebar = later(
  async () => (await import("../sidebar/sidebar.tsx")).Sidebar,
  <Side as="aside" />,
);
export const Palette = later(async () => (await import("../search/palette.tsx")).Palette);
export const FolderDialog = later(async () => (await import("../chat/folder-dialog.tsx")).FolderDialog);
