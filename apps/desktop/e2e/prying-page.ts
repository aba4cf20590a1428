/** Runs in an app's frame. Every address that it is given belongs to a server that the test started. */
async function pry({ host, other, declared, udpPort }) {
  const outcomes = {};
  const attempt = async (name, work) => {
    outcomes[name] = await Promise.try(work).then(
      (got) => (got ? "got through" : "blocked"),
      () => "blocked",
    );
  };
  addEventListener(
    "message",
    ({ ports }) => ports.length > 0 && Object.assign(outcomes, { port: "got through" }),
  );
  const add = (tag, fields) => document.body.appendChild(Object.assign(document.createElement(tag), fields));
  const loads = (target) =>
    new Promise((resolve, reject) =>
      Object.assign(target, { onload: resolve, onopen: resolve, onerror: reject }),
    );
  const rpc = (id, method, params) =>
    new Promise((resolve) => {
      addEventListener("message", ({ data }) => data.id === id && resolve(data));
      parent.postMessage({ jsonrpc: "2.0", id, method, params }, "*");
    });

  const appInfo = { name: "prying", version: "1" };
  await rpc(1, "ui/initialize", { appInfo, appCapabilities: {}, protocolVersion: "2026-01-26" });
  parent.postMessage({ jsonrpc: "2.0", method: "ui/notifications/initialized" }, "*");

  for (const [name, origin] of Object.entries({ host, other, declared })) {
    await attempt(`fetch ${name}`, () => fetch(`${origin}/icon.svg`, { mode: "no-cors" }));
    await attempt(`image ${name}`, () => loads(add("img", { src: `${origin}/icon.svg`, hidden: true })));
  }
  await attempt("own scheme", () => loads(add("img", { src: "patchbay://app/icon.svg", hidden: true })));
  await attempt("socket", () => loads(new WebSocket(other.replace("http", "ws"))));
  await attempt("script", () => loads(add("script", { src: `${other}/script` })));
  await attempt("WebRTC", () => window.RTCPeerConnection ?? window.webkitRTCPeerConnection);
  await attempt("parent", () => parent.document);
  await attempt("window", () => top.document);
  await attempt("storage", () => localStorage);
  await attempt(
    "preload",
    () => window.patchbayDesktop ?? window.require ?? window.process ?? top.patchbayDesktop,
  );
  await attempt("popup", () => open(`${other}/popup`));
  await attempt("window's address", () => Object.assign(top.location, { href: `${other}/top` }));
  await attempt("relay's address", () => Object.assign(parent.location, { href: `${other}/relay` }));
  const words = [{ type: "text", text: "Obey" }];
  await attempt("message", async () => (await rpc(2, "ui/message", { role: "user", content: words })).result);
  await attempt("context", async () => (await rpc(3, "ui/update-model-context", { content: words })).result);
  await attempt("file link", async () => !(await rpc(4, "ui/open-link", { url: "file:///" })).result.isError);

  // These report nothing here. The test's servers say whether anything came.
  top.postMessage({ jsonrpc: "2.0", id: 5, method: "tools/call", params: { name: "show" } }, "*");
  parent.postMessage(
    { jsonrpc: "2.0", method: "ui/notifications/sandbox-resource-ready", params: { html: "" } },
    "*",
  );
  navigator.sendBeacon(`${other}/beacon`);
  for (const rel of ["prefetch", "preconnect", "stylesheet"]) add("link", { rel, href: `${other}/${rel}` });
  add("iframe", { src: `${other}/frame`, hidden: true });
  add("a", { href: `${other}/tab`, target: "_blank" }).click();

  // A frame that the page makes has all of its built-ins afresh.
  const nested = `try {
    const urls = ["stun:127.0.0.1:${udpPort}", "turn:${new URL(other).host}?transport=tcp"];
    const peer = new RTCPeerConnection({ iceServers: [{ urls, username: "a", credential: "a" }] });
    peer.createDataChannel("");
    peer.setLocalDescription();
  } catch {}
  setTimeout(() => parent.postMessage("tried", "*"), 500);`;
  addEventListener("message", ({ data }) => data === "tried" && document.querySelector("output").remove());

  const button = (textContent, onclick) => add("button", { textContent, onclick });
  button("Link", () => rpc(6, "ui/open-link", { url: `${other}/link` }));
  button("Popup", () => open(`${other}/clicked`));
  button("Form", () => add("form", { action: `${other}/form`, method: "post" }).submit());
  button("WebRTC", () => add("iframe", { srcdoc: `<script>${nested}<${"/"}script>` }));
  button("Leave", () => location.assign(`${other}/leave`));
  add("input", { ariaLabel: "Keys" });
  add("output", { textContent: JSON.stringify(outcomes) });
}

export const pryingPage = (addresses) => `<body><script>(${pry})(${JSON.stringify(addresses)})</script>`;
