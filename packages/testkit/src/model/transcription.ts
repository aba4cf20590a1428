import type { IncomingMessage } from "node:http";
import { buffer, json } from "node:stream/consumers";
import { z } from "zod";
import type { Dialect } from "./dialect.ts";
import { google } from "./google.ts";
import { responses } from "./responses.ts";
import { check } from "./rules.ts";
import type { Step } from "./script.ts";

export interface Recording {
  model: string;
  mediaType: string;
  bytes: Buffer;
}

/** What the model does with one recording. */
export type Transcript = Pick<Step, "text" | "error" | "hold">;

interface Transcriber {
  dialect: Dialect;
  /** Throws for a request that the real API answers with 400. */
  read(incoming: IncomingMessage): Promise<Recording>;
  answer(text: string): unknown;
}

const Form = z.object({ model: z.string(), file: z.instanceof(File) });

const Interaction = z.object({
  model: z.string(),
  input: z.tuple([z.object({ type: z.literal("audio"), data: z.base64(), mime_type: z.string() })]),
});

/** By path. */
export const transcribers: Record<string, Transcriber> = {
  "/v1/audio/transcriptions": {
    dialect: responses,
    async read(incoming) {
      const headers = { "content-type": incoming.headers["content-type"] ?? "" };
      const form = await new Response(new Uint8Array(await buffer(incoming)), { headers }).formData();
      const { model, file } = Form.parse({ model: form.get("model"), file: form.get("file") });
      check(/\.(flac|m4a|mp3|mp4|mpeg|mpga|oga|ogg|wav|webm)$/.test(file.name), "Invalid file format");
      return { model, mediaType: file.type, bytes: Buffer.from(await file.arrayBuffer()) };
    },
    answer: (text) => ({ text }),
  },
  "/v1/interactions": {
    dialect: google,
    async read(incoming) {
      const { model, input } = Interaction.parse(await json(incoming));
      return { model, mediaType: input[0].mime_type, bytes: Buffer.from(input[0].data, "base64") };
    },
    answer: (text) => ({
      status: "completed",
      steps: [{ type: "model_output", content: [{ type: "text", text }] }],
    }),
  },
};
