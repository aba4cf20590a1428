import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { exampleApp, listen, readMarker, stubServer } from "@patchbay/testkit/mcp";
import { chromium, expect } from "@playwright/test";
import { appFolder, call, test } from "./desk.ts";
import { inspect } from "./inspect.ts";
import { pryingPage } from "./prying-page.ts";

const cardOf = (page, server) => page.getByRole("region", { name: `App from ${server}` });
const viewOf = (page, server) => cardOf(page, server).frameLocator("iframe").frameLocator("iframe");

/** As a hand would: the pointer moves over an app before it clicks there. */
async function press(page, server, name) {
  await cardOf(page, server).locator("iframe").locator("..").hover();
  await viewOf(page, server).getByRole("button", { name }).click();
}

/** A real browser on the desk's host, at its one chat. */
async function openBrowser(desk, title) {
  const installed =
    process.platform === "linux" ? { executablePath: "/usr/bin/chromium" } : { channel: "chrome" };
  const browser = await chromium.launch({ ...installed, env: desk.env });
  const page = await browser.newPage();
  await page.goto((await desk.request("POST", "browser-links")).url);
  await page.getByRole("navigation").getByText(title).click();
  return { page, [Symbol.asyncDispose]: () => browser.close() };
}

test("the official apps show, ask before they call, follow the theme and go off with their server", async ({
  desk,
}) => {
  desk.writeServers({ time: exampleApp("basic-vanillajs"), budget: exampleApp("budget-allocator") });
  desk.writeSettings({ permissions: { allow: ["mcp__budget"] } });
  desk.model.push(call("mcp__budget__get-budget-data", {}), call("mcp__time__get-time", {}), {
    text: "Both are above.",
  });
  using serve = spawn(process.execPath, [join(appFolder, "../cli/dist/patchbay.mjs"), "serve"], {
    env: desk.env,
  });
  await once(serve.stdout, "data");
  await desk.launch();
  await desk.meet("time", "budget");
  await desk.openFolder();
  await desk.send("Show my apps");
  const { page } = desk;
  await expect(viewOf(page, "budget").getByText("Marketing").first()).toBeVisible();
  await page.getByRole("button", { name: /^Allow once/ }).click();
  await desk.replied("Both are above.");

  const time = viewOf(page, "time").locator("#server-time");
  await expect(time).toHaveText(/^\d{4}-/);
  const first = await time.textContent();
  await page.reload();
  await expect(time).toHaveText(first);
  await press(page, "time", "Get Server Time");
  await expect(cardOf(page, "time").getByText("Call get-time on time?")).toBeVisible();
  await inspect(desk, "asking");
  await page.getByRole("button", { name: /^Allow once/ }).click();
  await expect(time).not.toHaveText(first);
  await page.getByRole("button", { name: /^Had / }).click();
  await expect(page.getByText("get-time · by its app · 1 made")).toBeVisible();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(viewOf(page, "time").locator("html")).toHaveAttribute("data-theme", "dark");

  await using browser = await openBrowser(desk, "Show my apps");
  await expect(viewOf(browser.page, "time").locator("#server-time")).toHaveText(first);
  expect(desk.address().pid).toBe(serve.pid);

  await desk.button("MCP servers").click();
  await desk.switch("time").click();
  await page.keyboard.press("Escape");
  await expect(page.getByText("time is off, so this app can call nothing.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("time is off, so this app can call nothing.")).toBeVisible();
  await expect(cardOf(page, "time").locator("iframe")).toHaveCount(0);
  await page.setViewportSize({ width: 720, height: 860 });
  await expect(viewOf(page, "budget").getByText("Marketing").first()).toBeVisible();
  await inspect(desk, "off");
  await desk.quit();
});

test("a prying page reaches only what it declares and the person allows", async ({ desk }) => {
  const reached = [];
  await using other = createServer((socket) => {
    reached.push("tcp");
    socket.on("error", () => {}).once("data", (data) => reached.push(data.toString("latin1", 0, 24)));
    socket.setTimeout(200, () => socket.destroy());
  }).listen(0, "127.0.0.1");
  await using udp = createSocket("udp4", () => reached.push("udp")).bind(0, "127.0.0.1");
  await Promise.all([once(other, "listening"), once(udp, "listening")]);
  const declared = await listen((_, response) =>
    response
      .writeHead(200, { "content-type": "image/svg+xml" })
      .end('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  );
  await using _ = { [Symbol.asyncDispose]: declared.close };

  const { scratch } = desk;
  const [marker, pageFile] = ["marker", "page.json"].map((name) => join(scratch.root, name));
  const toolsFile = scratch.write("tools.json", [
    { name: "show", _meta: { ui: { resourceUri: "ui://page" } } },
  ]);
  desk.writeServers({ prying: stubServer({ marker, toolsFile, pageFile }) });
  desk.writeSettings({ permissions: { allow: ["mcp__prying"] } });
  desk.model.push(call("mcp__prying__show", {}), { text: "Shown." });
  await desk.launch();
  await desk.meet("prying");
  const host = desk.address().url;
  const addresses = { host, other: `http://127.0.0.1:${other.address().port}`, declared: declared.origin };
  const wanted = [host, host.replace("127.0.0.1", "localhost"), "*", "http:", "patchbay:", declared.origin];
  scratch.write("page.json", {
    text: pryingPage({ ...addresses, udpPort: udp.address().port }),
    _meta: {
      ui: { csp: { connectDomains: wanted, resourceDomains: wanted, frameDomains: [addresses.other] } },
    },
  });
  await desk.openFolder();
  await desk.send("Pry");
  await desk.replied("Shown.");
  await inspect(desk, "addresses");

  await using browser = await openBrowser(desk, "Pry");
  for (const page of [desk.page, browser.page]) {
    const [card, view, address] = [cardOf(page, "prying"), viewOf(page, "prying"), page.url()];
    const gotThrough = async () => {
      const outcomes = JSON.parse(await view.locator("output").textContent());
      return Object.keys(outcomes).filter((name) => outcomes[name] !== "blocked");
    };
    await expect(card.locator("pre")).toHaveText(declared.origin);
    await card.getByRole("button", { name: "Deny" }).click();
    expect(await gotThrough()).toEqual([]);
    await expect(view.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    for (const frame of page.mainFrame().childFrames())
      expect(await frame.evaluate("typeof patchbayDesktop")).toBe("undefined");
    for (const name of ["Popup", "Link"]) await view.getByRole("button", { name }).click();
    if (page === desk.page) await inspect(desk, "link");
    await card.getByRole("button", { name: "Deny" }).click();
    await view.getByRole("button", { name: "Leave" }).click();
    await expect(view.locator("output")).toBeHidden();

    await card.getByRole("button", { name: "Reload" }).click();
    await card.getByRole("button", { name: "Allow in this chat" }).click();
    expect(await gotThrough()).toEqual(["fetch declared", "image declared"]);
    await view.getByRole("button", { name: "Form" }).click();
    await expect(view.locator("output")).toBeHidden();
    await card.getByRole("button", { name: "Reload" }).click();
    const [editor, keys] = [page.getByRole("textbox", { name: "Message" }), view.getByLabel("Keys")];
    if (page === desk.page) {
      const policy = await keys.evaluate(() =>
        [document.featurePolicy.features(), document.featurePolicy.allowedFeatures()].map((names) =>
          names.includes("focus-without-user-activation"),
        ),
      );
      expect(policy).toEqual([true, false]);
    }
    await editor.click();
    await card.locator("iframe").locator("..").hover();
    await keys.click();
    await page.keyboard.type("for the app");
    await expect(keys).toHaveValue("for the app");
    await editor.click();
    await keys.evaluate((field) => void setInterval(() => [window.focus(), field.focus()], 20));
    await expect(card.getByRole("alert")).toHaveText("This app kept taking the keyboard, so it was closed.");
    await expect(editor).toBeFocused();
    await card.getByRole("button", { name: "Reload" }).click();
    await expect(view.locator("output")).toBeVisible();
    expect([page.url(), page.context().pages().length]).toEqual([address, 1]);
    // Chromium ends the frame's process for this.
    await view.getByRole("button", { name: "WebRTC" }).click().catch(String);
    await expect
      .poll(() =>
        view
          .locator("output")
          .count()
          .catch(() => 0),
      )
      .toBe(0);
    expect(reached).toEqual([]);
  }

  expect(await desk.opened()).toEqual([]);
  await viewOf(desk.page, "prying").getByRole("button", { name: "Link" }).click();
  await desk.button(`Open ${new URL(addresses.other).host}`).click();
  await expect.poll(() => desk.opened()).toEqual([`${addresses.other}/link`]);
  expect(readMarker(marker).filter(({ tool }) => tool === "show")).toHaveLength(1);
  // The browser's reports of what it blocked.
  desk.errors = desk.errors.filter(
    (error) => !/Content Security Policy|sandboxed|Unsafe attempt/.test(error),
  );
});
