import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";

test("at edits, the app's host runs a command unasked, in a sandbox that hides its token", async ({
  desk,
}) => {
  await desk.launch();
  await desk.meet();
  const { url, token } = desk.address();
  const command = 'echo "made[$ELECTRON_RUN_AS_NODE]" > file; cat ../patchbay/host.json';
  desk.model.push(call("shell", { command }));
  await fetch(`${url}/api/agents`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ workspace: desk.scratch.workspace, message: "go", permission: "edits" }),
  });
  await expect.poll(() => desk.model.requests).toHaveLength(2);
  expect(desk.lastResult()).toMatch(/^cat: .*host\.json: /);
  expect(desk.scratch.read("workspace/file")).toBe("made[]\n");
});
