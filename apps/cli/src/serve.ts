import { InvalidArgumentError } from "commander";
import { withHost } from "./connect.ts";
import { print, progress, whenAborted } from "./terminal.ts";

export function bindAddress(text: string): string {
  // An empty address would mean every interface.
  if (/^[\w.-]+$|^\[?[\da-f]*:[\da-f]*:[\da-f:.]*\]?$/i.test(text)) return text.replace(/^\[|\]$/g, "");
  throw new InvalidArgumentError(
    "Give an address of this machine, without a port, or 0.0.0.0 for all of them.",
  );
}

export function publicOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://patchbay.example.com.");
}

export function serve({
  port,
  host,
  origin,
}: {
  port?: number;
  host?: string;
  origin?: string;
}): Promise<void> {
  return withHost(
    async ({ api, url, hosting, interrupted }) => {
      if (!hosting && (host || origin || (port && new URL(url).port !== String(port)))) {
        const wanted = host ?? origin ?? `port ${port}`;
        throw new Error(`Patchbay is already running at ${url}. Quit it to serve on ${wanted}.`);
      }
      if (host && !/^(127\.[\d.]+|::1|localhost)$/.test(host)) {
        progress(
          `Other machines can reach ${host}, over plain HTTP. A token gives a shell on this machine, so use a ` +
            "network that you trust, or TLS: see docs/hosting.md.",
        );
      }
      progress(
        `Patchbay is ${hosting ? "running" : "already running"} at ${url}. This link opens it in a browser, once:`,
      );
      print((await api.browserLink()).url);
      if (hosting) await whenAborted(interrupted);
    },
    { port, bind: host, origin },
  );
}
