import { eventIterator } from "@orpc/contract";
import { z } from "zod";
import { domainKinds } from "../app-frame.ts";
import { Approval } from "../items.ts";
import { limits } from "../limits.ts";
import { StorableText, WirePhrase } from "../text.ts";
import { ById, route } from "./route.ts";

/** An app is known by the tool call that it shows. */
const ByApp = ById.extend({ itemId: z.string() });

export const AppPage = z.object({
  html: z.string(),
  /** Those that it declares, less Patchbay's own and those that a rule denies. */
  domains: z.partialRecord(z.enum(domainKinds), z.array(z.string())),
  /** Those of them that wait for the person's say. */
  toAsk: z.array(z.string()),
});
export type AppPage = z.infer<typeof AppPage>;

export const AppRequest = z.union([
  z.object({ tool: StorableText.max(limits.toolName), input: z.record(z.string(), z.unknown()).optional() }),
  z.object({ uri: z.string() }),
]);
export type AppRequest = z.infer<typeof AppRequest>;

export const AppEvent = z.discriminatedUnion("type", [
  /** It is answered as any approval is, and lasts only as long as this stream. */
  z.object({ type: z.literal("question"), approval: Approval }),
  z.object({ type: z.literal("answered") }),
  z.object({ type: z.literal("result"), result: z.record(z.string(), z.unknown()) }),
  z.object({ type: z.literal("failure"), message: z.string() }),
]);
export type AppEvent = z.infer<typeof AppEvent>;

export const apps = {
  state: route("GET", "/agents/{id}/apps/{itemId}", "Learn why a call's app is off, if it is. Starts nothing")
    .input(ByApp)
    .output(z.object({ off: z.string().optional(), offPhrase: WirePhrase.optional() })),
  open: route("POST", "/agents/{id}/apps/{itemId}/page", "Read an app's page from its server")
    .input(ByApp.extend({ openedAt: z.url().optional().describe("The address of the window that shows it") }))
    .output(AppPage),
  call: route("POST", "/agents/{id}/apps/{itemId}/calls", "Call a tool, or read a resource, as an app")
    .input(ByApp.extend({ request: AppRequest }))
    .output(eventIterator(AppEvent)),
};
