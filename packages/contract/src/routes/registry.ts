import { z } from "zod";
import { limits } from "../limits.ts";
import { ServerName } from "../servers.ts";
import { StorableText, WirePhrase } from "../text.ts";
import { ById, Done, route } from "./route.ts";

export const RegistryServer = z.object({
  /** Its publisher's namespace, a slash and its own name. */
  name: z.string(),
  title: z.string().optional(),
  description: z.string(),
  version: z.string(),
  deprecated: z.boolean(),
});
export type RegistryServer = z.infer<typeof RegistryServer>;

export const RegistrySearch = z.object({
  /** The ids of the built-in catalog's matches. */
  integrations: z.array(z.string()),
  servers: z.array(RegistryServer),
  /** The matches in the copy, on all pages. */
  total: z.int(),
  /** Absent when the setting is wrong. */
  address: z.string().optional(),
  /** Absent until the registry has been fetched. */
  copy: z.object({ servers: z.int(), fetchedAt: z.iso.datetime() }).optional(),
  /** The entries read so far, while a fetch is under way. */
  fetching: z.int().optional(),
});
export type RegistrySearch = z.infer<typeof RegistrySearch>;

/** Something that a server needs to be told. */
export const InstallInput = z.object({
  key: z.string(),
  label: z.string(),
  description: z.string().optional(),
  kind: z.enum(["text", "number", "boolean", "path"]),
  required: z.boolean(),
  secret: z.boolean(),
  /** Its value holds several, one a line. */
  multiple: z.boolean(),
  choices: z.array(z.string()).optional(),
  default: z.string().optional(),
  /** Why the value that was given, or the lack of one, will not do. */
  problem: z.string().optional(),
  problemPhrase: WirePhrase.optional(),
});
export type InstallInput = z.infer<typeof InstallInput>;

export const InstallRequest = z.object({
  from: z.union([
    /** `way` is a place in `ways`. The default is the first that can be used. */
    z.object({ server: z.string(), way: z.int().min(0).optional() }),
    z.object({ bundle: z.string(), sha256: z.string().optional() }),
  ]),
  name: ServerName.optional(),
  /** By key. One that is left out has its default, and an empty one has no value. */
  values: z.record(z.string(), StorableText.max(20_000)).optional(),
  /** A folder whose servers' names count as taken too. */
  workspace: StorableText.optional(),
});
export type InstallRequest = z.infer<typeof InstallRequest>;

export const InstallPlan = z.object({
  about: RegistryServer.extend({ website: z.string().optional() }),
  /** What it would be saved as: the name that was given, or else a free one. */
  name: z.string(),
  nameTaken: z.boolean(),
  ways: z.array(
    z.object({
      label: z.string(),
      unavailable: z.string().optional(),
      unavailablePhrase: WirePhrase.optional(),
    }),
  ),
  way: z.int(),
  inputs: z.array(InstallInput),
  /** Of the bundle that is installed, or is to be downloaded. */
  sha256: z.string().optional(),
  /** Set for a bundle that has to be downloaded before it can be planned. */
  download: z.string().optional(),
  /** What would be written, with dots for secrets. Absent for a download, and for a way that is unavailable. */
  shown: z
    .object({
      type: z.enum(["stdio", "http", "sse"]),
      /** The command or the address. */
      target: z.string(),
      /** Its variables or headers, one a line. */
      settings: z.array(z.string()),
      folder: z.string().optional(),
      /** Given back to install, so that only what was shown is installed. */
      fingerprint: z.string(),
    })
    .optional(),
});
export type InstallPlan = z.infer<typeof InstallPlan>;

export const registry = {
  search: route("GET", "/registry/servers", "Search the catalog and the registry's copy, contacting nothing")
    .input(
      z.object({
        query: StorableText.max(200).optional(),
        offset: z.int().min(0).optional(),
        limit: z.int().min(1).max(limits.page).optional(),
      }),
    )
    .output(RegistrySearch),
  refresh: route("POST", "/registry/refresh", "Fetch what has changed in the registry").output(
    z.object({ servers: z.int(), unreadable: z.int() }),
  ),
  plan: route("POST", "/install-plans", "Show what installing a server would write, and what it asks for")
    .input(InstallRequest)
    .output(InstallPlan),
  install: route("POST", "/installs", "Install a server as it was shown; 409 if it has changed")
    .input(InstallRequest.extend({ name: ServerName, fingerprint: z.string() }))
    .output(ById),
  upload: route("POST", "/bundles", "Send a bundle's first piece, or with `id` its next")
    .input(z.object({ id: z.string().optional(), base64: z.base64() }))
    .output(ById),
  download: route("POST", "/bundle-downloads", "Download a registry server's bundle, and check its hash")
    .input(z.object({ server: z.string(), way: z.int().min(0) }))
    .output(ById),
  discard: route("DELETE", "/bundles/{id}", "Drop a bundle that was not installed").input(ById).output(Done),
};
