import { everythingServer, filesystemServer } from "@patchbay/testkit/mcp";
import { expect, test } from "@playwright/test";
import { call } from "./desk.ts";

/** The main story, which both the built app and the packaged one have to pass. */
export async function story({ desk }) {
  const { scratch, model } = desk;
  scratch.write("workspace/greeting.txt", "Hello, world\n");
  desk.writeServers({ everything: everythingServer(), files: filesystemServer(scratch.workspace) });
  await desk.launch();

  await test.step("the agent edits a file and calls both servers", async () => {
    await desk.openFolder();
    await desk.button("MCP servers").click();
    await expect(desk.popover.getByText("Not checked yet")).toHaveCount(2);
    await desk.meet("everything", "files");
    await expect(desk.popover.getByText(/^Connected/)).toHaveCount(2);
    await desk.page.keyboard.press("Escape");

    model.push(
      call("edit", { path: "greeting.txt", old_text: "world", new_text: "Patchbay" }),
      call("mcp__everything__echo", { message: "plugged in" }),
      call("mcp__files__read_text_file", { path: `${scratch.workspace}/greeting.txt` }),
      { text: "The greeting is **changed**." },
    );
    await desk.send("Change the greeting");
    for (const question of [
      "Make this change?",
      "Call echo on everything?",
      "Call read_text_file on files?",
    ]) {
      await expect(desk.transcript.getByText(question)).toBeVisible();
      await desk.button("Allow once").click();
    }
    await desk.replied("The greeting is changed.");
    expect(scratch.read("workspace/greeting.txt")).toBe("Hello, Patchbay\n");
    expect(desk.offered()).toEqual(["everything", "files"]);
    expect(model.requests.at(-1).raw).toContain("Echo: plugged in");
    expect(desk.lastResult()).toContain("Hello, Patchbay");
  });

  await test.step("switched off, the server is gone from the next turn", async () => {
    await desk.button("MCP servers").click();
    await desk.switch("everything").click();
    await expect(desk.switch("everything")).not.toBeChecked();
    await desk.page.keyboard.press("Escape");
    model.push(call("mcp__everything__echo", { message: "unplugged" }), { text: "It is gone." });
    await desk.send("Echo again");
    await desk.replied("It is gone.");
    expect(desk.offered()).toEqual(["files"]);
    expect(model.requests.at(-1).raw).toContain("is no longer available");
    expect(desk.lastResult()).toContain("switched off");
  });

  await test.step("it is still off after a restart", async () => {
    await desk.quit();
    await desk.launch();
    await desk.replied("It is gone.");
    model.push({ text: "Still gone." });
    await desk.send("And now?");
    await desk.replied("Still gone.");
    expect(desk.offered()).toEqual(["files"]);
  });

  await test.step("the popover works by keyboard alone", async () => {
    const { keyboard } = desk.page;
    await expect(desk.editor).toBeFocused();
    for (const _ of ["attach", "permission", "model", "MCP servers"]) await keyboard.press("Tab");
    await expect(desk.button("MCP servers")).toBeFocused();
    await keyboard.press("Enter");
    await expect(desk.switch("everything")).toBeFocused();
    await expect(desk.switch("everything")).not.toBeChecked();
    for (const _ of ["chevron", "switch"]) await keyboard.press("Tab");
    await keyboard.press("Space");
    await expect(desk.switch("files")).not.toBeChecked();
    for (const _ of ["chevron", "switch"]) await keyboard.press("Shift+Tab");
    await keyboard.press("Space");
    await expect(desk.switch("everything")).toBeChecked();
    await keyboard.press("Escape");
    await expect(desk.popover).toBeHidden();
    await expect(desk.button("MCP servers")).toBeFocused();

    for (const _ of ["model", "permission", "attach", "editor"]) await keyboard.press("Shift+Tab");
    model.push({ text: "Swapped." });
    await keyboard.type("Once more\n");
    await desk.replied("Swapped.");
    expect(desk.offered()).toEqual(["everything"]);
  });

  await test.step("a new chat has both, until its draft switches one off", async () => {
    await desk.button("New chat").click();
    await desk.button("MCP servers").click();
    await expect(desk.switch("files")).toBeChecked();
    await desk.switch("everything").click();
    await desk.page.keyboard.press("Escape");
    model.push({ text: "A fresh start." });
    await desk.send("Hello");
    await desk.replied("A fresh start.");
    expect(desk.offered()).toEqual(["files"]);
  });
}
