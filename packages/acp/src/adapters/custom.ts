import { phrase } from "@patchbay/contract";
import { hostEntry } from "@patchbay/engine";
import type { Adapter } from "./adapter.ts";

/** Any ACP agent that settings.json names. Nothing is known of it but what it says in the protocol. */
export const customAdapter = (name: string): Adapter => ({
  name,
  title: name,
  unconfined: true,
  keys: [],
  hostTools: [],
  guidance: `Run commands with the shell tool of the MCP server "${hostEntry}".`,
  loadsInstructions: [],
  takesSetup: false,
  postsHooks: false,
  readsMentions: false,
  signIn: phrase("Sign in with its own command, or give it a key under {place} in settings.json.", {
    place: `engines.${name}.env`,
  }),
  withheldCommands: [],
  harmlessTools: [],
  confine: async (_spec, { gateway }) => ({ env: {}, authorization: `Bearer ${gateway.token}` }),
});
