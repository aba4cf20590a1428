import { z } from "zod";
import { EngineName } from "../agents.ts";
import { Capability } from "../capabilities.ts";
import { GivenSelection } from "../selection.ts";
import { Problem } from "../settings.ts";
import { StorableText } from "../text.ts";
import { route } from "./route.ts";

export const CapabilityList = z.object({
  capabilities: z.array(Capability),
  problems: z.array(Problem),
  /** The engine may load servers and set-up of its own as well, which no switch reaches. */
  unconfined: z.boolean().optional(),
});
export type CapabilityList = z.infer<typeof CapabilityList>;

export const capabilities = route(
  "GET",
  "/capabilities",
  "List all that a chat can switch, as that chat has it or as a new one in a folder would",
)
  .input(
    z.object({
      workspace: StorableText.optional(),
      engine: EngineName.optional(),
      agentId: z.string().optional(),
      /** In place of the chat's own, or of what a new one would start with. */
      selection: GivenSelection.optional(),
    }),
  )
  .output(CapabilityList);
