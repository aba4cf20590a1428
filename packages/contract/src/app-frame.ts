/** What an app's page may reach, in the words of the MCP Apps specification. */
export const domainKinds = ["connectDomains", "resourceDomains", "baseUriDomains"] as const;
export type AppDomains = Partial<Record<(typeof domainKinds)[number], string[]>>;

export const appFramePath = "/app-frame";

const originShape = /^(?:https?|wss?):\/\/(?:\*\.(?=[^:]+\.))?[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d{1,5})?$/;

/** Whether `text` names one origin, or the subdomains of one, and can mean nothing else in a header. */
export const isOrigin = (text: string) => text.length <= 300 && originShape.test(text);

export function appFrameUrl(origin: string, domains: AppDomains): string {
  const pairs = domainKinds.flatMap(
    (kind) => domains[kind]?.map((domain): [string, string] => [kind, domain]) ?? [],
  );
  return `${origin}${appFramePath}?${new URLSearchParams(pairs)}`;
}

/**
 * The outer of an app's two frames, for the query of an `appFrameUrl`. The inner one inherits its policy, which is the
 * specification's less `'self'`, since that is Patchbay, and less other sites' frames, which no policy would bind.
 */
export function appFrame(query: URLSearchParams, embedder: string) {
  const declared = (kind: keyof AppDomains) => query.getAll(kind).filter(isOrigin);
  const resources = declared("resourceDomains");
  const directives = {
    sandbox: ["allow-scripts", "allow-forms"],
    "default-src": [],
    "script-src": ["'unsafe-inline'", ...resources],
    "style-src": ["'unsafe-inline'", ...resources],
    "img-src": ["data:", ...resources],
    "media-src": ["data:", ...resources],
    "font-src": resources,
    "connect-src": declared("connectDomains"),
    "base-uri": declared("baseUriDomains"),
    "frame-src": [],
    "worker-src": [],
    "object-src": [],
    "form-action": [],
    "frame-ancestors": [embedder],
  };
  const reachable = new Set(
    [...declared("connectDomains"), ...resources].flatMap((origin) => [
      `"${origin}"`,
      `"${origin.replace(/^ws/, "http")}"`,
    ]),
  );
  return {
    headers: {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": Object.entries(directives)
        .map(([name, sources]) => `${name} ${sources.join(" ") || "'none'"}`)
        .join("; "),
      // Where a browser knows it, this also covers WebRTC, which that policy does not.
      "connection-allowlist": `(${[...reachable].join(" ")}); redirects=allow; webrtc=block`,
      "x-dns-prefetch-control": "off",
      "referrer-policy": "no-referrer",
    },
    body: relay,
  };
}

/** Loads the page that the window sends, without WebRTC, and then passes messages between the two. */
const relay = `<!doctype html>
<html lang="en">
<meta name="color-scheme" content="light dark">
<title>MCP App</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0; overflow: hidden }</style>
<body>
<script>
  const own = "ui/notifications/sandbox-";
  // A page with no theme has dark text, whatever lies behind the frame.
  const backdrop = "<style>@layer patchbay { body { background-color: Canvas } }</style>";
  let view;
  addEventListener("message", ({ source, data }) => {
    const isOwn = String(data?.method).startsWith(own);
    if (source === parent && !view && data?.method === own + "resource-ready") {
      view = document.createElement("iframe");
      view.title = document.title;
      view.sandbox = "allow-scripts allow-forms";
      view.srcdoc = "<script>delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection<\\/script>" + backdrop + data.params.html;
      document.body.append(view);
    } else if (view && !isOwn && source === parent) view.contentWindow.postMessage(data, "*");
    else if (view && !isOwn && source === view.contentWindow) parent.postMessage(data, "*");
  });
  parent.postMessage({ jsonrpc: "2.0", method: own + "proxy-ready", params: {} }, "*");
</script>
`;
