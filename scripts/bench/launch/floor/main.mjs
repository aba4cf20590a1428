// The least that an app of this kind can be: an empty window, and PGlite in a utility process.
import { once } from "node:events";
import { join } from "node:path";
import { app, BrowserWindow, utilityProcess } from "electron";

const home = process.env.PATCHBAY_HOME ?? "";
app.setPath("userData", join(home, "floor-window"));

void app.whenReady().then(async () => {
  const database = utilityProcess.fork(join(import.meta.dirname, "database.mjs"), [join(home, "floor-data")]);
  const window = new BrowserWindow({ width: 1280, height: 860, webPreferences: { spellcheck: false } });
  await Promise.all([once(database, "message"), window.loadURL("data:text/html,<body></body>")]);
  await window.webContents.executeJavaScript('document.body.id = "answered"');
  app.once("will-quit", (event) => {
    event.preventDefault();
    database.once("exit", () => app.exit()).postMessage("close");
  });
});
