import { commitAll, git } from "@patchbay/testkit";
import { fireEvent, screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { openApp } from "../testing/app.tsx";

test("the steps say what is missing, and a message typed before the draft comes is the one committed", async () => {
  const { host, press, user } = await openApp();
  const dialog = () => screen.findByRole("dialog");
  await press(/^Changes/);
  await screen.findByRole("button", { name: "Commit" });
  // A slow read from before `git init` must not stand for the one that Push asks for.
  const answered = host.loseAnswer("ship.state");
  await press("Commit");
  expect((await dialog()).textContent).toContain("not in a git repository");
  await answered;

  host.scratch.write("user/.gitconfig", "[user]\nname = Ada\nemail = ada@example.test\n");
  commitAll(host.workspace);
  host.scratch.write("user/code/shop/total.ts", "one\n");
  await press("Close");
  await press("Commit, push or pull request");
  await press("Push…", "menuitem");
  await screen.findByRole("dialog", { description: /has no remote/ });
  await press("Close");

  const { promise: hold, resolve } = Promise.withResolvers<void>();
  host.model.push({ text: "The model's", hold });
  await press("Commit 1 file");
  await screen.findByText("Drafting…");
  await user.type(screen.getByRole("textbox", { name: "Commit message" }), "Mine");
  resolve();
  await user.click(screen.getByRole("checkbox", { name: "New branch" }));
  await user.click(within(await dialog()).getByRole("button", { name: "Commit 1 file" }));
  await expect.poll(() => git(host.workspace, "log", "-1", "--format=%s%d")).toBe("Mine (HEAD -> main)");
  expect(host.received("ship.checks")).toEqual([]);
});

test("what git did shows on coming back to the window, past a first read under way, and after a turn", async () => {
  let answered: Promise<unknown> | undefined;
  const { host, press } = await openApp({
    prepare(host) {
      host.scratch.write("user/.gitconfig", "[user]\nname = Ada\nemail = ada@example.test\n");
      commitAll(host.workspace);
      answered = Promise.all([host.loseAnswer("folder"), host.loseAnswer("ship.state")]);
    },
  });
  await press(/^Changes/);
  await answered;
  git(host.workspace, "switch", "--create", "totals");
  host.scratch.write("user/code/shop/total.ts", "one\n");
  fireEvent.focus(window);
  await screen.findByRole("button", { name: "Commit 1 file" });
  await screen.findByText("totals");

  git(host.workspace, "switch", "--create", "made-in-a-turn");
  await host.turn([{ text: "Done" }]);
  await screen.findByText("made-in-a-turn");
});
