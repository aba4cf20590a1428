import { startHttpStub, stubServer } from "@patchbay/testkit/mcp";
import { makeBundle, startRegistry, stubBundle } from "@patchbay/testkit/registry";
import { expect } from "@playwright/test";
import { test } from "./desk.ts";
import { inspect } from "./inspect.ts";

test("a server is found and installed, and so is a dropped bundle", async ({ desk }) => {
  const stub = await startHttpStub({ tokens: ["dummy-token"] });
  const key = {
    name: "Authorization",
    value: "Bearer {token}",
    description: "From your profile.",
    isSecret: true,
    isRequired: true,
  };
  const registry = await startRegistry([
    {
      name: "test.acme/tracker",
      title: "Tracker",
      description: "Search <b>issues</b> and plan sprints.",
      websiteUrl: "https://example.test/tracker",
      packages: [
        { registryType: "npm", identifier: "@acme/tracker", version: "1.0.0", transport: { type: "stdio" } },
      ],
      remotes: [
        {
          type: "streamable-http",
          url: stub.url,
          headers: [key, { name: "X-Region", choices: ["eu", "us"] }],
        },
      ],
    },
  ]);
  registry.publish({ name: "test.acme/old-issues" }, "deprecated");
  desk.writeSettings({ mcp: { registry: registry.url } });
  await desk.launch();
  const { page } = desk;
  const dialog = page.getByRole("dialog");
  const drop = (bytes) =>
    page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array([${[...bytes]}])], "notes.mcpb"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }`);

  await test.step("a bundle that is dropped on the chat and leaves its folder is refused", async () => {
    await drop(await makeBundle({}, { link: { link: ".." } }));
    await expect(dialog.getByRole("alert")).toContainText("link leads outside its folder");
    await desk.button("Cancel").click();
  });

  await test.step("search contacts nothing until asked", async () => {
    await page.getByRole("searchbox", { name: "Search servers" }).fill("issues p");
    await expect(page.getByRole("region", { name: "Find a server" })).toContainText("Linear");
    expect(registry.requests).toEqual([]);
    await desk.button("Fetch the registry").click();
    await expect(page.getByText("Search <b>issues</b> and plan sprints.")).toBeVisible();
    await page.getByRole("searchbox", { name: "Search servers" }).fill("sprints");
    await expect(page.getByRole("region", { name: "Find a server" })).not.toContainText("Linear");
    await inspect(desk, "search");
  });

  await test.step("the address is shown, and its secret asked for", async () => {
    await desk.button("Install test.acme/tracker").click();
    await expect(dialog).toContainText(stub.url);
    await desk.button("Install").click();
    await expect(dialog.getByLabel("token")).toBeFocused();
    await page.keyboard.type("dummy-token");
    await expect(dialog.getByRole("alert")).toBeHidden();
    await inspect(desk, "install");
    await desk.button("Install").click();
    await expect(page.getByRole("main")).toContainText("Connected");
    await desk.button("Back to Integrations").click();
  });

  await test.step("a bundle installs in a narrow window, and can be had back once removed", async () => {
    await page.setViewportSize({ width: 720, height: 700 });
    await drop(await stubBundle(stubServer()));
    await dialog.getByLabel("API key").fill("dummy-key");
    await inspect(desk, "bundle");
    await desk.button("Install").click();
    await expect(page.getByRole("main")).toContainText("Connected");
    await inspect(desk, "secrets");
    expect(desk.scratch.read("patchbay/mcp.json")).not.toContain("dummy");
    await desk.button("Remove").click();
    await dialog.getByRole("button", { name: "Remove" }).click();
    await expect.poll(() => desk.scratch.read("patchbay/mcp.json")).not.toContain("notes");
    await desk.button("Recently removed").click();
    await expect(page.getByRole("main")).toContainText("Removed server");
    await inspect(desk, "removed");
  });
  await Promise.all([stub.close(), registry.close()]);
});
