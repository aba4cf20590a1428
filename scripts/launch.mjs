// Behind every `npm run` command. It finds Node 24 and the pinned pnpm, installs, then hands over to tasks.ts.
// This file alone must run on an older Node, with nothing installed.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const windows = process.platform === "win32";
// npm hands its own flags down, as in `npm install --global`, and they are not meant for what is set up here.
/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";

/** @param {string} folder */
function prependPath(folder) {
  env[pathName] = `${folder}${delimiter}${env[pathName] ?? ""}`;
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Output goes to stderr, so that stdout holds only the task's own.
 * @param {string} command
 * @param {string[]} args
 */
function setUp(command, args) {
  // Without CI, pnpm can stop to ask before it replaces node_modules.
  const options = { cwd: root, env: { ...env, CI: "true" }, shell: windows };
  const { status } = spawnSync(command, args, { ...options, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`Set-up failed at: ${command} ${args.join(" ")}`);
}

function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 24 || (major === 24 && minor >= 15)) return process.execPath;

  const node = join(root, ".cache/node", windows ? "node.exe" : "bin/node");
  if (existsSync(node)) return node;
  if (spawnSync("micromamba", ["--version"]).status !== 0) {
    fail(
      `Patchbay needs Node 24.15 or later, and this is ${process.version}: install it from https://nodejs.org.`,
    );
  }
  console.error(
    `This is Node ${process.version}, so Node 24 is being installed from conda-forge into .cache/node.`,
  );
  setUp("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    "./.cache/node",
    "-c",
    "conda-forge",
    "nodejs=24",
  ]);
  return node;
}

function installPnpm() {
  const pinned = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).packageManager;
  const prefix = `.cache/${pinned}`;
  const bin = join(root, prefix, "node_modules/.bin");
  if (!existsSync(join(bin, "pnpm"))) {
    setUp("npm", [
      "install",
      "--prefix",
      prefix,
      "--no-save",
      "--no-audit",
      "--no-fund",
      "--loglevel=error",
      pinned,
    ]);
  }
  prependPath(bin);
}

function installPackages() {
  const projects = ["apps", "packages"].flatMap((group) =>
    readdirSync(join(root, group)).map((it) => join(group, it)),
  );
  const manifests = [".", "scripts", ...projects].map((project) => join(project, "package.json"));
  const hash = createHash("sha256").update(root);
  for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests].map((it) => join(root, it))) {
    if (existsSync(file)) hash.update(readFileSync(file));
  }
  const wanted = hash.digest("hex");
  const stamp = join(root, "node_modules/.installed");
  // `npm install` has been here, and has replaced some of pnpm's links with versions of its own choosing.
  if (existsSync(join(root, "node_modules/.package-lock.json")))
    rmSync(join(root, "node_modules"), { recursive: true });
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  setUp("pnpm", ["install", "--frozen-lockfile"]);
  writeFileSync(stamp, wanted);
}

// npm runs `prepare` to pack, and to install from git. pnpm runs it too, within the install that this file starts.
const preparing = process.argv[2] === "prepare";
if (preparing && env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

const node = findNode();
prependPath(dirname(node));
installPnpm();
installPackages();
prependPath(join(root, "node_modules/.bin"));

const task = spawn(node, [join(root, "scripts/tasks.ts"), ...process.argv.slice(2)], {
  cwd: root,
  env,
  // `npm pack` prints the name of its file, and scripts read that.
  stdio: ["inherit", preparing ? 2 : "inherit", "inherit"],
});
// A terminal's Ctrl+C reaches the task by itself.
process.on("SIGINT", () => {});
process.on("SIGTERM", () => task.kill());
task.on("exit", (code) => process.exit(code ?? 1));
