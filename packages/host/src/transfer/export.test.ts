import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openWorld } from "../testing/world.ts";

test("a secret is masked in what was said, and not in the name of a chat's folder", async () => {
  const [token, project] = ["hunter2-hunter2", "shop-backend-v2"];
  const { api, scratch, chat } = await openWorld({
    servers: () => ({ a: { command: "none", disabled: true, env: { TOKEN: token, PROJECT_KEY: project } } }),
  });
  const workspace = dirname(scratch.write(`${project}/a.txt`, ""));
  await chat({ workspace, message: `Use ${token}` });
  const file = join(scratch.root, "all.patchbay");
  await api.exportData({ file });
  const exported = gunzipSync(readFileSync(file)).toString();
  expect(exported).toContain("Use [secret]");
  expect(exported).not.toContain(token);
  expect(exported).toContain(JSON.stringify(workspace));
});
