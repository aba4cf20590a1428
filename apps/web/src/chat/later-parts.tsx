import { later } from "../ui/later.tsx";

export const Header = later(
  async () => (await import("./header.tsx")).Header,
  <div className="h-11.5 shrink-0 border-b" />,
);
export const Welcome = later(async () => (await import("./welcome.tsx")).Welcome);
export const TranscriptView = later(
  async () => (await import("../transcript/transcript-view.tsx")).TranscriptView,
);
export const MissingFolder = later(async () => (await import("./missing-folder.tsx")).MissingFolder);
export const FailedJobs = later(async () => (await import("./failed-jobs.tsx")).FailedJobs);
export const SetUpBanner = later(async () => (await import("../worktree/set-up-banner.tsx")).SetUpBanner);
export const ChangesPanel = later(async () => (await import("../changes/changes-panel.tsx")).ChangesPanel);
export const BringBack = later(async () => (await import("../worktree/bring-back.tsx")).BringBack);
export const ShipButton = later(async () => (await import("../ship/ship-button.tsx")).ShipButton);
export const TerminalDrawer = later(
  async () => (await import("../terminal/terminal-drawer.tsx")).TerminalDrawer,
);
