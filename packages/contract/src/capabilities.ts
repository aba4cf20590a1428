import { z } from "zod";
import { limits } from "./limits.ts";
import { StorableText, WirePhrase } from "./text.ts";

export const capabilityId = (kind: string, name: string) => `${kind}:${name}`;
export const serverCapability = (server: string) => capabilityId("server", server);

/** A name can hold colons of its own. */
export function splitCapability(id: string): { kind: string; name: string } {
  const colon = id.indexOf(":");
  return { kind: id.slice(0, colon), name: id.slice(colon + 1) };
}

/** The names of those `ids` that are of one kind. */
export function namesOfKind(kind: string, ids: readonly string[]): string[] {
  return ids.map(splitCapability).flatMap((each) => (each.kind === kind ? each.name : []));
}

/** A plugin's parts are named `PLUGIN:PART`. This is the id of the plugin that `id` would be a part of. */
export function pluginOf(id: string): string | undefined {
  const { name } = splitCapability(id);
  return name.includes(":") ? capabilityId("plugin", splitCapability(name).kind) : undefined;
}

export const CapabilityId = StorableText.max(limits.capabilityId)
  .regex(/^[a-z]+:[\s\S]/, 'Write a capability as "kind:name", such as "server:linear"')
  .refine(
    (id) => namesOfKind("server", [id]).every((name) => name.length <= limits.serverId),
    `A server's id has at most ${limits.serverId} characters`,
  );

/** The source of what is defined in Patchbay itself. */
export const ownSource = "patchbay";
/** The source of what lies in an `.agents` folder, which belongs to no tool. */
export const sharedSource = "agents";

export const Capability = z.object({
  id: z.string(),
  kind: z.string(),
  name: z.string(),
  /** "patchbay", "agents", or the tool whose set-up it comes from. */
  source: z.string(),
  /** The last three are switched on, and cannot be used as things stand. */
  state: z.enum(["on", "off", "untrusted", "unavailable", "error"]),
  /** It is off because it came after the chat's switches were set. */
  new: z.boolean().optional(),
  scope: z.enum(["user", "project"]).optional(),
  file: z.string().optional(),
  /** For a hook, its command. */
  description: z.string().optional(),
  /** The id of the plugin that it is a part of. */
  plugin: z.string().optional(),
  /** An estimate of what its switch saves the chat's next request, or would cost it. */
  tokens: z.int().optional(),
  /** The chat has loaded or run it. */
  used: z.boolean().optional(),
  /** Who can call for a skill, if not both the model and the person. */
  onlyBy: z.enum(["model", "person"]).optional(),
  argumentHint: z.string().optional(),
  /** Some of it waits for trust: all of a hook, or a skill's pre-approved tools and inline commands. */
  needsTrust: z.boolean().optional(),
  /** What is wrong with it. */
  reason: z.string().optional(),
  reasonPhrase: WirePhrase.optional(),
});
export type Capability = z.infer<typeof Capability>;
