import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { act, screen, waitFor, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { draftText, openApp } from "../testing/app.tsx";
import { tool, withItems } from "../testing/items.ts";

const said = (text) => ({ kind: "assistant", text });
const end = (outcome = "done") => ({ kind: "turn-end", messageId: "m", outcome, durationMs: 48_000 });
const image = { type: "image", mediaType: "image/png", base64: "AAAA" };

test("a call's image is read only once it comes into view", async () => {
  const watched = new Map();
  vi.stubGlobal(
    "IntersectionObserver",
    class {
      observe;
      constructor(report) {
        this.observe = (element) => watched.set(element, report);
      }
      disconnect() {}
    },
  );
  const images = ["A", "B"].map((letter) => ({ ...image, base64: letter.repeat(8000) }));
  const { host } = await withItems([tool("read", { path: "a.png" }, { output: images })]);
  const [, second] = screen.getAllByRole("button", { name: "Returned by the tool" });
  expect(screen.queryByRole("img", { name: "Returned by the tool" })).toBeNull();
  act(() => watched.get(second)([{ isIntersecting: true }]));
  expect((await within(second).findByRole("img")).src).toBe(`data:image/png;base64,${images[1].base64}`);
  expect(host.received("attachments.read")).toHaveLength(1);
});

test("work stays open while it runs, and then folds into a line that says what was done", async () => {
  const { host, log, press } = await withItems([
    { kind: "user", text: "Fix it" },
    said("Looking."),
    tool("read", { path: "a.ts" }),
    tool("read", { path: "a.ts" }),
    tool("edit", { path: "a.ts" }),
    tool("edit", { path: "b.ts" }, { status: "refused" }),
    { kind: "notice", level: "warning", text: "Mind this." },
    tool("shell", { command: "make" }, { status: "error" }),
    tool("mcp__web__shot", {}, { origin: { server: "web", tool: "shot" }, output: [image] }),
    said("It rounds once now."),
    tool("todo", { items: [] }),
    said("All done."),
  ]);
  screen.getByText("make");
  expect(screen.getByRole("img", { name: "Returned by the tool" }).src).toBe("data:image/png;base64,AAAA");

  await host.write(end());
  const line = "Worked for 48 s · read 1 file, edited 1 file, ran 1 command, used web · 1 failed, 1 refused";
  await screen.findByRole("button", { name: line, expanded: false });
  expect(log.textContent).toBe(`Fix it${line}Mind this.It rounds once now.All done.used web`);
  await press("Returned by the tool");
  within(screen.getByRole("dialog")).getByRole("img");
  await press("Close");
  await press(line);
  expect(log.textContent).toMatch(/refusedLooking\.Read a\.ts.*Mind this\.Run make/);
});

test("a turn stays open if it broke off, or ended while the person was in it", async () => {
  const { host, press } = await withItems([
    tool("read", { path: "stopped.ts" }),
    end("stopped"),
    tool("read", { path: "watched.ts" }),
  ]);
  await press("Read watched.ts");
  await host.write(end());
  await waitFor(() =>
    expect(screen.getAllByRole("button", { name: /^Worked/, expanded: true })).toHaveLength(2),
  );
  screen.getByText("stopped.ts");
  screen.getByRole("button", { name: "Read watched.ts", expanded: true });
});

test("a search opens the fold that hides its match", async () => {
  const { log, user } = await withItems([said("A needle."), tool("read", {}), said("Done."), end()]);
  expect(within(log).queryByText("A needle.")).toBeNull();
  await user.keyboard("{Control>}k{/Control}needle");
  await user.click(await screen.findByRole("option", { name: /needle/ }));
  await waitFor(() => expect(log.querySelector("[data-found]")?.textContent).toBe("A needle."));
});

test("a path that names a file opens the chosen editor at its line, and all else stays text", async () => {
  const reply =
    "See `total.ts:5`, src/cart/total.ts and [the **sum**](src/cart/total.ts#L9-L12). " +
    "Not `items.map`, `gone.ts:3`, `../secret.txt` or [total.ts](https://example.test/total.ts).";
  const { host, log, press, user } = await withItems([said(reply)], {
    env: (scratch) => ({ PATH: `${join(scratch.userHome, "bin")}:${scratch.env.PATH}` }),
    prepare(host) {
      writeFileSync(join(host.folder("code/shop/src/cart"), "total.ts"), "");
      writeFileSync(join(host.folder("code"), "secret.txt"), "");
      for (const name of ["code", "idea"]) {
        writeFileSync(join(host.folder("bin"), name), `#!/bin/sh\necho "${name} $*" > opened\n`);
        chmodSync(join(host.folder("bin"), name), 0o755);
      }
    },
  });
  const record = join(host.scratch.userHome, "opened");
  const opened = () =>
    existsSync(record) && readFileSync(record, "utf8").trim().replaceAll(host.workspace, ".");
  await press("total.ts:5");
  await expect.poll(opened).toBe("code . --goto ./src/cart/total.ts:5");
  const links = within(log).getAllByRole("button");
  expect(links.map((link) => link.textContent)).toEqual(["total.ts:5", "src/cart/total.ts", "the sum"]);

  await press("Open in");
  await user.click(await screen.findByRole("menuitemradio", { name: "IntelliJ IDEA" }));
  await expect.poll(opened).toBe("idea .");
  await press("the sum");
  await expect.poll(opened).toBe("idea . --line 9 ./src/cart/total.ts");
  const outside = host.api.editors.open({ id: "code", workspace: host.workspace, path: "../secret.txt" });
  await expect(outside).rejects.toThrow("../secret.txt is not a file in this folder.");
});

test("a new chat gets the model's title, and a fork from its message has that message as its draft", async () => {
  const { host, write, press, user } = await openApp({ chat: null });
  host.model.pushTitle({ text: "Cart rounding" });
  await screen.findByRole("heading", { name: "What should we do in shop?" });
  await write("Why is the total off?");
  await press("Send");
  await screen.findByRole("heading", { name: "Cart rounding" });
  await user.click((await screen.findAllByRole("button", { name: "Fork from here" }))[0]);
  await screen.findByRole("heading", { name: "Fork of Cart rounding" });
  await waitFor(() => expect(draftText()).toBe("Why is the total off?"));
});
