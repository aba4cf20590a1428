import { withHost } from "./connect.ts";
import { print, progress, whenAborted } from "./terminal.ts";

export function serve({ port }: { port?: number }): Promise<void> {
  return withHost(async ({ api, url, hosting, interrupted }) => {
    if (!hosting && port && new URL(url).port !== String(port)) {
      throw new Error(`Patchbay is already running at ${url}. Quit it to serve on port ${port}.`);
    }
    progress(
      `Patchbay is ${hosting ? "running" : "already running"} at ${url}. This link opens it in a browser, once:`,
    );
    print((await api.browserLink()).url);
    if (hosting) await whenAborted(interrupted);
  }, port);
}
