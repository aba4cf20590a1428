import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { behindProxy } from "./behind-proxy.ts";
import { appFolder, call, testAt } from "./desk.ts";
import { packagedDesk } from "./packaged-desk.ts";
import { story } from "./story.ts";

/** Set by `npm run test:deb`, which has installed it. */
const fromDeb = Boolean(process.env.E2E_DEB);
let installed = fromDeb ? "/opt/Patchbay" : "";
const program = () => join(fromDeb ? "/usr/bin" : installed, "patchbay-desktop");
const test = testAt(packagedDesk(program));

test.beforeAll(() => {
  if (fromDeb) return;
  test.setTimeout(900_000);
  const root = join(appFolder, "../..");
  execFileSync("npm", ["run", "package", "--", "--dir"], { cwd: root });
  // Outside the checkout, where nothing that was left out of the package can be found by accident.
  installed = mkdtempSync(join(tmpdir(), "Patchbay app "));
  const unpacked = process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`;
  cpSync(join(root, "dist", unpacked), installed, { recursive: true, verbatimSymlinks: true });
});

test.afterAll(() => !fromDeb && installed && rmSync(installed, { recursive: true }));

test("the packaged app passes the main story", story);

for (const variable of ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"])
  test(`the packaged app works behind a proxy, under an authority in ${variable}`, behindProxy(variable));

test("the packaged app searches, reads an image, runs a sandboxed command and serves a browser", async ({
  desk,
}) => {
  desk.scratch.write("workspace/notes.txt", "a needle\n");
  desk.scratch.write(
    "workspace/icon.png",
    readFileSync(new URL("../../../docs/images/popover.png", import.meta.url)),
  );
  await desk.launch();
  await desk.meet();
  const { url, token } = desk.address();
  const command = "echo made > file; cat ../patchbay/host.json";
  desk.model.push(
    call("grep", { pattern: "needle" }),
    call("shell", { command }),
    call("read", { path: "icon.png" }),
  );
  await fetch(`${url}/api/agents`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ workspace: desk.scratch.workspace, message: "go", permission: "edits" }),
  });
  await expect.poll(() => desk.model.requests).toHaveLength(4);
  expect(desk.model.requests[1].messages.at(-1).text).toContain("notes.txt:1:a needle");
  expect(desk.model.requests[2].messages.at(-1).text).toMatch(/^cat: .*host\.json: /);
  expect(desk.model.requests[3].messages.at(-1).text).toContain("[image]");
  expect(desk.scratch.read("workspace/file")).toBe("made\n");

  const [script] = (await (await fetch(url)).text()).match(/assets\/app-[^"]+\.js/);
  expect(await (await fetch(`${url}/${script}`)).text()).toContain("MCP servers");
});

test("the packaged app runs a terminal", async ({ desk }) => {
  await desk.launch();
  await desk.meet();
  await desk.send("Hello");
  await desk.button("Terminal").click();
  await desk.page.getByRole("textbox", { name: /^Terminal input/ }).pressSequentially("echo tty$((6*7))\n");
  await expect(desk.page.locator(".xterm-rows")).toContainText("tty42");
});

test("the packaged app opens no Node inspector when asked for one", async ({ desk }) => {
  await desk.launch("--inspect=127.0.0.1:0");
  expect(desk.log).not.toContain("Debugger listening");
});

test("the keychain's native module loads from the package", () => {
  const script = `require("node:module").createRequire(process.argv[1])("@napi-rs/keyring").AsyncEntry.name`;
  const host = join(installed, "resources/app.asar/apps/desktop/dist/main/host.js");
  const output = execFileSync(program(), ["-p", script, host], { env: { ELECTRON_RUN_AS_NODE: "1" } });
  expect(String(output)).toBe("AsyncEntry\n");
});

test("the package has its licence and notices, and nothing of the tests or the demo", () => {
  const read = (name) => readFileSync(join(installed, "resources", name), "utf8");
  expect(read("LICENSE")).toContain("MIT License");
  const notices = read("THIRD-PARTY-NOTICES.md");
  for (const library of ["react", "drizzle-orm", "@electric-sql/pglite", "@fontsource-variable/inter"])
    expect(notices).toContain(`\n## ${library} `);
  expect(notices).not.toMatch(/\n## (vitest|@modelcontextprotocol\/server-everything) /);
  // The bundler heads each module's code with its path.
  const archive = read("app.asar");
  expect(archive.includes("packages/host/src/start.ts")).toBe(true);
  expect(archive.match(/packages\/testkit\/|scripts\/demo\//)?.[0]).toBeUndefined();
});

test("the packaged app loads no code that NODE_OPTIONS names", async ({ desk }) => {
  const marker = join(desk.scratch.root, "loaded");
  const script = desk.scratch.write(
    "load.cjs",
    `require("node:fs").writeFileSync(${JSON.stringify(marker)}, "")`,
  );
  desk.env.NODE_OPTIONS = `--require ${JSON.stringify(script)}`;
  await desk.launch();
  await desk.openFolder();
  expect(existsSync(marker)).toBe(false);
});
