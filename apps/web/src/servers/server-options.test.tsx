import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { openApp } from "../testing/open-app.tsx";
import { sampleAgent, sampleServer } from "../testing/samples.ts";

const work = "3f2b1c9e-0000-4000-8000-000000000001";
const tool = (name, more = {}) => ({ name, readOnly: false, alwaysAllowed: false, tokens: 120, ...more });
const docs = (more = {}) =>
  sampleServer("docs", {
    tools: [
      tool("get", { readOnly: true }),
      tool("put"),
      tool("odd", { skipped: "its schema is no object" }),
    ],
    ...more,
  });
const toggle = (name) => screen.findByRole("switch", { name });
const isOn = async (name) => (await toggle(name)).getAttribute("aria-checked") === "true";

test("a row gives its price, what is skipped, its sign-in and its kind of read-only", async () => {
  const priced = {
    toolCount: 41,
    enabled: { tools: 12, tokens: 3200 },
    skipped: { tools: 1, reason: "too long" },
  };
  const { press } = openApp({
    agents: [sampleAgent({ serverChoices: [{ server: "docs", readOnly: true }] })],
    servers: [docs({ ...priced, signInName: "Work", readOnlyBy: "endpoint" })],
  });
  await press("MCP servers");
  expect((await toggle("docs")).closest("li").textContent).toBe(
    "docsRead-only endpointConnected · Work · 12 of 41 tools · 3.2k tokens · 1 skipped: too long",
  );
});

test("tools and read-only are behind the chevron, show at once, and fall back when refused", async () => {
  const { press, user, host } = openApp({ servers: [docs()] });
  await press("MCP servers");
  await press("docs tools and options");
  await screen.findByText("Skipped: its schema is no object");
  const mend = host.refuse("agents.update", "The disk is full.");
  await user.click(await toggle("get"));
  await screen.findByText("The disk is full.");
  expect(await isOn("get")).toBe(true);

  mend();
  host.hold("agents.update");
  await user.click(await toggle("Read-only"));
  expect([await isOn("Read-only"), await isOn("get"), await isOn("put")]).toEqual([true, true, false]);
  expect(host.received("agents.update").map((input) => input.choiceChanges)).toEqual([
    [{ server: "docs", toolsOff: ["get"] }],
    [{ server: "docs", readOnly: true }],
  ]);
  await press("Back to all servers");
  expect(document.activeElement.getAttribute("aria-label")).toBe("docs tools and options");
});

test("a chat whose sign-in was removed says so, and can pick another", async () => {
  const { press, user, host } = openApp({
    agents: [sampleAgent({ serverChoices: [{ server: "docs", signIn: work.replace(/1$/, "2") }] })],
    servers: [
      docs({
        state: "not-connected",
        signIns: [{ id: work, name: "Work", state: "connected", signingIn: false }],
      }),
    ],
  });
  await press("MCP servers");
  await press("docs tools and options");
  const select = await screen.findByRole("combobox", { name: "Sign-in" });
  expect(select.selectedOptions[0].textContent).toBe("A removed sign-in");
  await user.selectOptions(select, "Work");
  await expect.poll(() => host.state.agents[0].serverChoices).toEqual([{ server: "docs", signIn: work }]);
});

test("only a server that is off and still in the running turn offers to be cut off", async () => {
  const { press, user, host } = openApp({
    agents: [sampleAgent({ status: "running", disabledServers: ["idle"], turnServers: ["docs"] })],
    servers: [docs(), sampleServer("idle")],
  });
  await press("MCP servers");
  await toggle("docs");
  expect(screen.queryByText("Cut off now")).toBeNull();
  await user.click(await toggle("docs"));
  await press("Cut off now");
  await waitFor(() => expect(screen.queryByText("Cut off now")).toBeNull());
  expect(host.received("agents.cutOff")).toEqual([{ id: "a1", server: "docs" }]);
});

test("a draft shows its project's default, and a switch changes only that one thing of it", async () => {
  const careful = { disabledServers: ["files"], serverChoices: [{ server: "docs", readOnly: true }] };
  const { press, user, host, write } = openApp({
    chat: null,
    servers: [docs(), sampleServer("files"), sampleServer("web")],
    prepare: (host) =>
      host.answer("presets.list", () => ({
        presets: [{ name: "Careful", ...careful }],
        projectDefault: "Careful",
        startsWith: careful,
      })),
  });
  await press("MCP servers");
  expect(await isOn("files")).toBe(false);
  await user.click(await toggle("web"));
  await press("Presets");
  within(await screen.findByRole("menuitem", { name: /Careful/ })).getByText("Project default");
  await user.keyboard("{Escape}{Escape}");
  await write("go");
  await user.keyboard("{Enter}");
  await expect
    .poll(() => host.received("agents.start"))
    .toMatchObject([{ ...careful, disabledServers: ["files", "web"] }]);
});
