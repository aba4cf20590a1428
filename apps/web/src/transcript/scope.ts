import type { Server } from "@patchbay/contract";
import { createContext, use } from "react";

/** What every row needs to know about the chat that it is in. */
export const TranscriptScope = createContext<{
  agentId: string;
  workspace: string;
  servers: readonly Server[];
}>({
  agentId: "",
  workspace: "",
  servers: [],
});

/** A server that has since been removed is known only by its id. */
export function useServerLookup(): (id: string) => Pick<Server, "label" | "integration"> {
  const { servers } = use(TranscriptScope);
  return (id) => servers.find((server) => server.id === id) ?? { label: id };
}
