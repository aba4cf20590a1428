import { stubServer } from "@patchbay/testkit/mcp";
import { startRegistry, stubBundle } from "@patchbay/testkit/registry";
import { screen } from "@testing-library/react";
import { expect, onTestFinished, test } from "vitest";
import { openApp } from "../../../testing/app.tsx";

test("a registry's bundle is downloaded when asked, and a taken name or an unusable package is not installed", async () => {
  const registry = await startRegistry();
  onTestFinished(registry.close);
  const unpinned = { registryType: "npm", identifier: "notes", version: "latest" };
  const hosted = registry.host(Buffer.from(await stubBundle(stubServer())));
  registry.publish({ name: "test.acme/notes", packages: [unpinned, hosted] });
  const { host, press, user } = await openApp({
    servers: { docs: {} },
    settings: { mcp: { registry: registry.url } },
  });
  await press("Settings");
  await press("Integrations");
  await press("Fetch the registry");
  await screen.findByText("Could not fetch the registry.");
  await host.serve(registry.url);
  await press("Fetch the registry");
  await user.type(screen.getByRole("searchbox"), "notes");
  await press("Install test.acme/notes");

  await user.selectOptions(await screen.findByLabelText("Install from"), "0");
  await screen.findByText("It names no exact version.");
  await user.selectOptions(screen.getByLabelText("Install from"), "1");
  await screen.findByText(hosted.fileSha256);
  expect(registry.requests).toHaveLength(1);
  await press("Download");
  await user.type(await screen.findByLabelText("API key"), "k");
  await user.tripleClick(screen.getByLabelText("Save as"));
  await user.paste("docs");
  await screen.findByText("A server with this name already exists.");
  await press("Install");
  await user.type(screen.getByLabelText("Save as"), "2");
  await expect.poll(() => screen.getByRole("button", { name: "Install" }).ariaDisabled).toBeFalsy();
  await press("Install");
  await screen.findByRole("heading", { name: "docs2" });
  expect(host.received("registry.install")).toHaveLength(1);
});
