import { createScratch } from "@patchbay/testkit";
import { startModel } from "@patchbay/testkit/model";
import type { Figure } from "../../figure.ts";
import { manyChats } from "../../size/many-chats.ts";
import { compactedScreenshots, largeImages } from "../../size/many-images.ts";

export async function measure(): Promise<Figure[]> {
  const model = await startModel();
  const figures: Figure[] = [];
  for (const part of [manyChats, compactedScreenshots, largeImages]) {
    const scratch = createScratch();
    scratch.write("patchbay/settings.json", {
      model: "scripted/scripted",
      providers: { scripted: { type: "openai-compatible", baseURL: model.baseURL } },
      models: { "scripted/scripted": { contextWindow: 1_000_000 } },
    });
    scratch.write("patchbay/mcp.json", {
      mcpServers: part === manyChats ? { one: { command: "true" } } : {},
    });
    figures.push(...(await part(scratch, model).finally(scratch.remove)));
  }
  await model.close();
  return figures;
}
