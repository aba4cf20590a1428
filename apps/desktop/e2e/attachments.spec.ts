import { expect } from "@playwright/test";
import { test } from "./desk.ts";

test("chosen, pasted and dropped files outlast a restart with the draft, and reach the model", async ({
  desk,
}) => {
  const notes = desk.scratch.write("notes.txt", "The total is a cent short.");
  desk.scratch.write("workspace/src/total.ts", "");
  await desk.launch();
  await desk.openFolder();
  const files = () => desk.page.getByRole("list", { name: "Attachments" });

  const chooser = desk.page.waitForEvent("filechooser");
  await desk.button("Attach files").click();
  await (await chooser).setFiles([notes, desk.scratch.write("unwanted.txt", "Not this one")]);
  await desk.button("Remove unwanted.txt").click();

  await desk.editor.evaluate(async (editor) => {
    const holding = (file) => {
      const data = new DataTransfer();
      data.items.add(file);
      return data;
    };
    const canvas = new OffscreenCanvas(24, 16);
    canvas.getContext("2d").fillRect(0, 0, 12, 16);
    const picture = new File([await canvas.convertToBlob()], "shot.png", { type: "image/png" });
    const options = { bubbles: true, cancelable: true };
    editor.dispatchEvent(new ClipboardEvent("paste", { ...options, clipboardData: holding(picture) }));
    const log = new File(["Rounded twice."], "cart.log");
    editor.dispatchEvent(new DragEvent("drop", { ...options, dataTransfer: holding(log) }));
  });
  await expect(desk.button("Remove cart.log")).toBeVisible();
  await desk.page.keyboard.type("See @tot");
  await expect(desk.page.getByRole("option")).toHaveText(["total.ts src"]);
  await expect(desk.page.getByRole("listbox")).toHaveAttribute("aria-busy", "false");
  await desk.page.keyboard.press("Enter");

  await desk.quit();
  await desk.launch();
  await expect(files().getByRole("listitem")).toHaveText([/notes.txt/, /shot.png/, /cart.log/]);
  await expect(files().getByRole("img", { name: "shot.png" })).toHaveJSProperty("naturalWidth", 24);
  desk.model.push({ text: "I see them." });
  await desk.button("Send").click();
  await desk.replied("I see them.");

  const said = desk.model.requests
    .at(-1)
    .messages.map(({ text }) => text)
    .join("\n");
  for (const part of ["See @src/total.ts", "a cent short", "[image]", "Rounded twice."])
    expect(said).toContain(part);
  expect(said).not.toContain("Not this one");
  await expect(desk.page.getByRole("button", { name: /^Remove / })).toHaveCount(0);
});
