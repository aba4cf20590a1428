import { join } from "node:path";
import type { Configuration } from "electron-builder";
import { appId } from "../../apps/desktop/src/app-id.ts";
import { root } from "../command.ts";

/** docs/install.md gives the reason for each. */
const electronFuses = {
  runAsNode: true,
  enableNodeOptionsEnvironmentVariable: true,
  enableNodeCliInspectArguments: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true,
  grantFileProtocolExtraPrivileges: false,
  enableCookieEncryption: false,
  // Changing a fuse breaks the signature without which Apple silicon runs nothing, and macOS shows no notification.
  resetAdHocDarwinSignature: true,
};

/** Relative paths start from the staging folder, which holds `app/` and `resources/`. */
export const builderConfig: Configuration = {
  appId,
  productName: "Patchbay",
  copyright: "Copyright © Patchbay contributors",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: electron-builder fills these in
  artifactName: "Patchbay-${version}-${os}-${arch}.${ext}",
  icon: join(root, "apps/web/public/icon.svg"),
  directories: { app: "app", output: join(root, "dist") },
  // Programs cannot be started from inside an asar. Node finds these libraries beside it by its usual search.
  extraResources: [
    { from: "resources", to: "." },
    { from: "resources/node_modules", to: "node_modules" },
  ],
  // Says that the libraries are seen to, so that it neither rebuilds nor looks for any.
  beforeBuild: async () => false,
  electronFuses,
  publish: null,
  mac: {
    target: "dmg",
    category: "public.app-category.developer-tools",
    entitlements: join(import.meta.dirname, "entitlements.plist"),
    entitlementsInherit: join(import.meta.dirname, "entitlements.plist"),
    extendInfo: { NSMicrophoneUsageDescription: "Patchbay listens while you dictate a message." },
  },
  win: { target: "nsis" },
  nsis: { oneClick: true, perMachine: false },
  linux: {
    // deb.ts makes the deb, with no tool to download.
    target: "AppImage",
    // `patchbay` is the command line's name.
    executableName: "patchbay-desktop",
    syncDesktopName: true,
    category: "Development",
  },
};
