import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { openWorld } from "../testing/world.ts";
import { localUrl } from "./bind.ts";
import { foreignRequest } from "./guards.ts";

const proxy = { origin: "https://bay.example.test" };
const everywhere = { bind: "0.0.0.0" };

test.each([
  ["an SSH tunnel on another port", {}, "localhost:9000", "http://localhost:9000"],
  ["a TLS proxy that keeps the Host", proxy, "bay.example.test", "https://bay.example.test"],
  ["a TLS proxy that rewrites the Host", proxy, "127.0.0.1:7000", "https://bay.example.test"],
  ["a script behind a proxy", proxy, "BAY.example.test:443", undefined],
  ["an address of a host that listens on all", everywhere, "192.0.2.1:7000", "http://192.0.2.1:7000"],
  ["an IPv6 address of it", everywhere, "[2001:db8::1]:7000", "http://[2001:db8::1]:7000"],
  ["the name that it listens on", { bind: "box.test" }, "box.test:7000", "http://box.test:7000"],
])("a request through %s is let in", (_, reach, host, origin) => {
  expect(foreignRequest({ headers: { host, origin } }, reach)).toBeUndefined();
});

test.each([
  ["no Host", {}, "", undefined],
  ["an address, when only loopback was asked for", {}, "192.0.2.1:7000", undefined],
  ["a name that was not given", everywhere, "other.test:7000", "http://other.test:7000"],
  ["a name that begins like the proxy's", proxy, "bay.example.test.other.test", undefined],
  ["another site's page", proxy, "bay.example.test", "https://other.test"],
  ["the proxy's name without TLS", proxy, "bay.example.test", "http://bay.example.test"],
  ["a page on another port", everywhere, "192.0.2.1:7000", "http://192.0.2.1:8000"],
  ["a sandboxed page", proxy, "bay.example.test", "null"],
])("a request with %s is refused", (_, reach, host, origin) => {
  expect(foreignRequest({ headers: { host, origin } }, reach)).toEqual(expect.any(String));
});

test("this machine's own programs reach a host that listens everywhere on loopback", () => {
  const urls = ["0.0.0.0", "::", "::1"].map((address) => localUrl({ address, port: 1 }));
  expect(urls).toEqual(["http://127.0.0.1:1", "http://127.0.0.1:1", "http://[::1]:1"]);
});

test("behind a proxy, links and requests carry its name, and the token is still needed", async () => {
  const world = await openWorld({ reach: proxy });
  const status = async (token) => {
    const headers = { host: "bay.example.test", origin: proxy.origin, authorization: `Bearer ${token}` };
    const [response] = await once(get(`${world.server.url}/api/agents`, { headers }), "response");
    return response.resume().statusCode;
  };
  expect([await status(world.server.token), await status("wrong")]).toEqual([200, 401]);
  expect((await world.api.browserLink()).url).toMatch(/^https:\/\/bay\.example\.test\/#code=/);
});
