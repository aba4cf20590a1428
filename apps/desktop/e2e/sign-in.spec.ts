import { startProtectedServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";

test("signing in from the popover leads to a tool call, and again after expiry, with the draft intact", async ({
  desk,
}) => {
  const server = await startProtectedServer();
  try {
    desk.writeServers({ tracker: { url: server.url } });
    await desk.launch();
    await desk.openFolder();
    await desk.meet("tracker");

    async function signInAndCall(state, text) {
      await desk.editor.fill(`Draft for ${text}`);
      await desk.button("MCP servers").click();
      const row = desk.popover.getByRole("listitem").filter({ hasText: "tracker" });
      await expect(row).toContainText(state);
      await row.getByRole("button", { name: "Connect in Settings" }).click();
      await expect(desk.popover).toBeHidden();
      const before = (await desk.opened()).length;
      await desk.button("Connect").click();
      await expect.poll(() => desk.opened()).toHaveLength(before + 1);
      await server.consent((await desk.opened()).at(-1));
      await expect(desk.page.getByText(/^Connected/)).toBeVisible();

      await desk.button("Back to chat").click();
      await expect(desk.editor).toHaveText(`Draft for ${text}`);
      desk.model.push(call("mcp__tracker__echo", { text }), { text: `Called with ${text}.` });
      await desk.editor.press("Enter");
      await desk.button("Allow once").click();
      await desk.replied(`Called with ${text}.`);
      expect(server.calls.at(-1).input).toEqual({ text });
    }

    await signInAndCall("Not connected", "one");

    await server.revokeGrant();
    await server.expireAccessTokens();
    desk.model.push(call("mcp__tracker__echo", { text: "too late" }), { text: "That failed." });
    await desk.send("Call it again");
    await desk.button("Allow once").click();
    await desk.replied("That failed.");

    await signInAndCall("Sign-in expired", "two");
    expect(server.calls).toHaveLength(2);
    const seen =
      desk.model.requests.map((request) => request.raw).join() + desk.scratch.read("patchbay/logs/host.log");
    for (const { token } of server.calls) expect(seen).not.toContain(token);
  } finally {
    await server.close();
  }
});
