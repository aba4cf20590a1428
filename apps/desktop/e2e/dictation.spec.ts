import { expect } from "@playwright/test";
import { test } from "./desk.ts";

test("dictation is set up from its button, can be cancelled, survives a failure and fills the draft", async ({
  desk,
}) => {
  await desk.launch("--use-fake-device-for-media-stream");
  const { page, model } = desk;
  const bar = page.getByRole("group", { name: "Dictation" });
  await page.evaluate(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    globalThis.tracks = [];
    navigator.mediaDevices.getUserMedia = async (devices) => {
      const stream = await open(devices);
      globalThis.tracks.push(...stream.getTracks());
      return stream;
    };
  });
  const microphones = () => page.evaluate(() => globalThis.tracks.map((track) => track.readyState));

  await desk.editor.fill("Please");
  await desk.button("Dictate").click();
  await desk.button("Dictation model: Choose…").click();
  await page.getByRole("textbox", { name: "Model" }).fill("whisper-small");
  await desk.button("Save").click();
  await desk.button("Back to chat").click();

  await desk.button("Dictate").click();
  await expect(bar.getByRole("timer")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(bar).toBeHidden();
  await expect.poll(microphones).toEqual(["ended"]);

  await desk.button("Dictate").click();
  await expect(bar.getByRole("timer")).not.toHaveText("0:00");
  // The fake device beeps, which must draw a bar of some height.
  await expect(bar.getByRole("img", { name: "Microphone level" }).locator("path")).toHaveAttribute(
    "d",
    /v[1-9]/,
  );
  model.pushTranscript({ error: { status: 400, message: "Still loading" } }, { text: " fix the cart. " });
  await desk.button("Finish dictating").click();
  await expect(bar.getByRole("alert")).toContainText("Still loading");
  await desk.button("Try again").click();
  await expect(desk.editor).toHaveText("Please fix the cart.");
  await expect(desk.editor).toBeFocused();

  expect(await microphones()).toEqual(["ended", "ended"]);
  expect(model.recordings).toHaveLength(2);
  const [first, second] = model.recordings;
  expect(second).toMatchObject({ model: "whisper-small", mediaType: "audio/webm", bytes: first.bytes });
  expect(second.bytes.includes("OpusHead")).toBe(true);
  expect(model.requests).toEqual([]);
});
