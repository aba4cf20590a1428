import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { appFrame } from "@patchbay/contract/app-frame";
import { contentSecurityPolicy, desktopFrameOrigin } from "@patchbay/contract/transports";
import { type ProtocolResponse, protocol } from "electron";

const scheme = "patchbay";
export const appUrl = `${scheme}://app/`;

const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/**
 * Serves the web app's build at `appUrl`, which unlike a file URL has an origin and can carry headers. Not with
 * `protocol.handle`: that loads Node's fetch and pumps every file through its streams, while the window waits.
 */
export function serveAppPage(folder: string): void {
  protocol.registerBufferProtocol(scheme, ({ url }, respond) => respond(answer(url, folder)));
}

function answer(url: string, folder: string): ProtocolResponse {
  const { pathname, searchParams } = new URL(url);
  if (url.startsWith(`${desktopFrameOrigin}/`)) {
    const { headers, body } = appFrame(searchParams, appUrl);
    return { data: Buffer.from(body), mimeType: "text/html", headers };
  }
  const missing = { statusCode: 404, data: Buffer.alloc(0) };
  if (!url.startsWith(appUrl)) return missing;
  // The URL parser has resolved "..", and the path is never decoded, so it cannot leave the folder.
  const file = join(folder, pathname === "/" ? "index.html" : pathname);
  const mimeType = mediaTypes[extname(file)] ?? "application/octet-stream";
  try {
    return {
      data: readFileSync(file),
      mimeType,
      headers: { "content-security-policy": contentSecurityPolicy },
    };
  } catch {
    return missing;
  }
}
