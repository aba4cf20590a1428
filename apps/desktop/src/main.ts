import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { homeFolder, homePaths, launchFile } from "@patchbay/setup/home";
import { app, Menu, session } from "electron";
import { appId } from "./app-id.ts";
import { registerAppScheme, serveAppPage } from "./app-page.ts";
import { HostProcess } from "./host-process.ts";
import { handleIpc } from "./ipc.ts";
import { installMenu } from "./menu.ts";
import { channels } from "./messages.ts";
import { hostDialogs } from "./start-failure.ts";
import { restoreTheme } from "./theme.ts";
import { openWindow, restrictSession, showWindow } from "./window.ts";

// A package has the same layout as a checkout.
const root = join(import.meta.dirname, "../../../..");

// The single-instance lock goes with this folder, so there is one app for each home.
app.setPath("userData", homePaths(homeFolder(process.env)).window);
registerAppScheme();
// With this, Chromium heeds the policy that keeps an MCP App from taking the focus unasked.
app.commandLine.appendSwitch("enable-blink-features", "BlockingFocusWithoutUserActivation");
// Unpackaged, the shortcut that a person may pin is to Electron itself.
if (process.platform === "win32") app.setAppUserModelId(app.isPackaged ? appId : process.execPath);

const given = app.commandLine.getSwitchValue("workspace");
const workspace = given ? resolve(given) : undefined;

if (app.requestSingleInstanceLock({ workspace })) void app.whenReady().then(start);
else app.quit();

function start(): void {
  // Until the page has worded it. Otherwise Electron would build its own.
  Menu.setApplicationMenu(null);
  restoreTheme();
  restrictSession(session.defaultSession);
  serveAppPage(join(root, "apps/web/dist"));
  // First, so that its process starts while the rest is done.
  openWindow(workspace);
  const pageReady = Promise.withResolvers<void>();
  const host = new HostProcess(root, hostDialogs(pageReady.promise));
  handleIpc(host, (labels) => {
    installMenu((command) => send(channels.menuCommand, command), labels);
    pageReady.resolve();
  });
  rememberLaunch();

  app.on("second-instance", (_event, _argv, _folder, data) => {
    const wanted = data instanceof Object && "workspace" in data && data.workspace;
    if (typeof wanted === "string") send(channels.openFolder, wanted);
    else showWindow();
  });
  app.on("activate", showWindow);
  app.on("window-all-closed", () => process.platform === "darwin" || app.quit());
  app.once("will-quit", (event) => {
    event.preventDefault();
    void host.stop().then(() => setImmediate(() => app.quit()));
  });
}

function rememberLaunch(): void {
  const command = app.isPackaged
    ? [process.env.APPIMAGE ?? process.execPath]
    : [process.execPath, app.getAppPath()];
  // Without it the command line looks where the installer puts the app.
  writeFile(launchFile(process.env), JSON.stringify(command)).catch(() => {});
}

function send(channel: string, message: string): void {
  const contents = showWindow().webContents;
  const deliver = () => contents.send(channel, message);
  if (contents.isLoading()) contents.once("did-finish-load", deliver);
  else deliver();
}
