import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { appFrame } from "@patchbay/contract/app-frame";
import { contentSecurityPolicy, desktopFrameOrigin } from "@patchbay/contract/transports";
import { net, protocol } from "electron";

const scheme = "patchbay";
export const appUrl = `${scheme}://app/`;

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the web app's build at `appUrl`, which unlike a file URL has an origin and can carry headers. */
export function serveAppPage(folder: string): void {
  protocol.handle(scheme, async ({ url }) => {
    const { pathname, searchParams } = new URL(url);
    if (url.startsWith(`${desktopFrameOrigin}/`)) {
      const { headers, body } = appFrame(searchParams, appUrl);
      return new Response(body, { headers });
    }
    // The URL parser has resolved "..", and the path is never decoded, so it cannot leave the folder.
    const file = pathToFileURL(join(folder, pathname === "/" ? "index.html" : pathname));
    const found = url.startsWith(appUrl) ? await net.fetch(file.href).catch(() => undefined) : undefined;
    if (!found) return new Response(null, { status: 404 });
    const headers = new Headers(found.headers);
    headers.set("content-security-policy", contentSecurityPolicy);
    return new Response(found.body, { headers });
  });
}
