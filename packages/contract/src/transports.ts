import type { Phrase } from "./phrase.ts";

/** A browser cannot set headers on a WebSocket, so the token travels as a second subprotocol. */
export const socket = {
  path: "/api/socket",
  protocol: "patchbay",
  tokenPrefix: "token.",
} as const;

/** `POST { code }` here trades the code in a browser link's `#code=` for `{ token }`. A code works once. */
export const sessionPath = "/api/session";

export type MenuCommand = "new-chat" | "open-folder" | "open-settings" | "search" | "export-chat";

export const themes = ["system", "light", "dark"] as const;
export type Theme = (typeof themes)[number];

/** By a native menu item's command or role. */
export type MenuLabels = Partial<Record<string, string>>;

/** What the Electron preload puts on `window.patchbayDesktop`. A browser has none. */
export interface DesktopBridge {
  platform: string;
  /**
   * Asks for a new port to the host. Once a host runs, the port arrives as a `message` event on `window`,
   * from `window`, whose data is `hostPortMessage`. It fires `close` when that host dies.
   */
  requestPort(): void;
  chooseFolder(): Promise<string | undefined>;
  /** Hands a text file to the person's editor. Any other file is shown in its folder. */
  editFile(path: string): Promise<void>;
  /** Brings the window to the front, which a page cannot do for itself. */
  showWindow(): void;
  /** For the window's frame, menus and dialogs. */
  setTheme(theme: Theme): void;
  /** The page holds the translations, so it words the native menus. */
  setMenuLabels(labels: MenuLabels): void;
  /** Likewise for native dialogs. */
  translateWith(say: (phrase: Phrase) => string): void;
  /** The app was started again while it runs, with a folder to open. */
  onOpenFolder(listener: (folder: string) => void): void;
  /** Returns a function that stops listening. */
  onMenuCommand(listener: (command: MenuCommand) => void): () => void;
}

export const hostPortMessage = "patchbay:host-port";

/** Electron serves the frames of MCP Apps as another site, which gives them a process of their own. */
export const desktopFrameOrigin = "patchbay://frame";

/**
 * The app's page, in Electron and in a browser. Inline styles are how Radix positions its popovers. The diff viewer's
 * highlighter is WebAssembly, which the page's own scripts may compile; no text can be run as a script.
 */
export const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  `frame-src 'self' ${desktopFrameOrigin}`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");
