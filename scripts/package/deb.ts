import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, mkdtempDisposableSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { root, run } from "../command.ts";

export const debName = manifest.name;
const program = "patchbay-desktop";
const place = "/opt/Patchbay";

/** Electron's libraries, then the sandbox's programs. A name with t64 is the same library in newer releases. */
const depends = [
  "libgtk-3-0t64 | libgtk-3-0",
  "libasound2t64 | libasound2",
  "libgbm1",
  "libnotify4",
  "libnss3",
  "libudev1",
  "xdg-utils",
  "bubblewrap",
  "socat",
];

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Patchbay
Comment=${manifest.description}
Exec=${place}/${program}
Icon=${program}
StartupWMClass=${program}
Categories=Development;
`;

/** Ubuntu gives user namespaces only to a program with such a profile, and to what it starts, as bubblewrap. */
const profile = `abi <abi/4.0>,
include <tunables/global>

profile ${program} ${place}/${program} flags=(unconfined) {
  userns,
}
`;

const profileFile = `/etc/apparmor.d/${program}`;

/** An older AppArmor cannot read the profile, and has no need of it. */
const afterInstall = `#!/bin/sh
set -e
if [ "$1" = configure ] && apparmor_parser --skip-kernel-load --skip-cache ${place}/apparmor-profile >/dev/null 2>&1; then
  cp ${place}/apparmor-profile ${profileFile}
  apparmor_parser --replace ${profileFile} || true
fi
`;

const afterRemoval = `#!/bin/sh
set -e
if [ "$1" != upgrade ] && [ -f ${profileFile} ]; then
  apparmor_parser --remove ${profileFile} || true
  rm ${profileFile}
fi
`;

/** Makes a deb in `folder` of the app that electron-builder left unpacked in dist/, and returns its path. */
export async function buildDeb(folder: string): Promise<string> {
  using staging = mkdtempDisposableSync(join(tmpdir(), "patchbay-deb-"));
  function at(path: string): string {
    mkdirSync(dirname(join(staging.path, path)), { recursive: true });
    return join(staging.path, path);
  }
  const unpacked = process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`;
  cpSync(join(root, "dist", unpacked), at(place), { recursive: true, verbatimSymlinks: true });
  cpSync(join(root, "apps/web/public/icon.svg"), at(`/usr/share/icons/hicolor/scalable/apps/${program}.svg`));
  cpSync(join(root, "LICENSE"), at(`/usr/share/doc/${debName}/copyright`));
  symlinkSync(`${place}/${program}`, at(`/usr/bin/${program}`));
  writeFileSync(at(`/usr/share/applications/${program}.desktop`), desktopEntry);
  writeFileSync(at(`${place}/apparmor-profile`), profile);
  writeFileSync(at("DEBIAN/postinst"), afterInstall, { mode: 0o755 });
  writeFileSync(at("DEBIAN/postrm"), afterRemoval, { mode: 0o755 });

  const architecture = process.arch === "x64" ? "amd64" : process.arch;
  const control = {
    Package: debName,
    Version: manifest.version,
    Architecture: architecture,
    Maintainer: "Patchbay contributors",
    "Installed-Size": Number.parseInt(execFileSync("du", ["-sk", staging.path], { encoding: "utf8" }), 10),
    Depends: depends.join(", "),
    Recommends: "git",
    Section: "devel",
    Priority: "optional",
    Description: manifest.description,
  };
  writeFileSync(
    at("DEBIAN/control"),
    Object.entries(control)
      .map(([name, value]) => `${name}: ${value}\n`)
      .join(""),
  );
  await run("chmod", ["-R", "a+rX,go-w", staging.path]);
  // Chromium's sandbox falls back on it where there are no user namespaces.
  chmodSync(at(`${place}/chrome-sandbox`), 0o4755);

  const file = join(folder, `Patchbay-${manifest.version}-linux-${architecture}.deb`);
  await run("dpkg-deb", ["--root-owner-group", "-Zzstd", "-z9", "--build", staging.path, file]);
  return file;
}
