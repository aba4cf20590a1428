import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { browserAccess } from "./browser-access.ts";
import { takeFromAddress } from "./page-address.ts";

/** Trades the code "fresh" for the token "good", and refuses every socket. */
async function startHost() {
  const server = createServer(async (request, response) => {
    const accepted =
      request.url === "/api/session"
        ? JSON.parse(await text(request)).code === "fresh"
        : request.headers.authorization === "Bearer good";
    response.writeHead(accepted ? 200 : 401).end(JSON.stringify({ token: "good" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function isLockedOut(origin, code) {
  const access = browserAccess({ origin, storage: localStorage, code });
  await expect(access.open()).rejects.toThrow();
  return access.locked.get();
}

test("a browser is locked out only while it has no token that the host accepts", async () => {
  const origin = await startHost();
  expect(await isLockedOut(origin, "used")).toBe(true);
  expect(await isLockedOut(origin, "fresh")).toBe(false);
  expect(await isLockedOut(origin, "used")).toBe(false);
  localStorage.setItem("patchbay.token", "stale");
  expect(await isLockedOut(origin)).toBe(true);
});

test("an account's token is kept only if the host accepts it", async () => {
  localStorage.clear();
  const access = browserAccess({ origin: await startHost(), storage: localStorage });
  for (const token of ["", "wrong", "日本"])
    await expect(access.enter(token)).rejects.toThrow("does not know");
  expect(localStorage.getItem("patchbay.token")).toBeNull();
  await access.enter("good");
  expect(localStorage.getItem("patchbay.token")).toBe("good");
});

test("a link's code and folder are read once and leave the address", () => {
  history.replaceState(null, "", "/?workspace=%2Fmy%20code#code=abc");
  expect(takeFromAddress(window)).toEqual({ code: "abc", workspace: "/my code" });
  expect(location.search + location.hash).toBe("");
});
