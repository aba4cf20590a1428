import type { HookedCall } from "./hooks.ts";
import type { Tool, ToolSpec } from "./tool.ts";
import type { EngineTurn, Reporter, ServerOffer, TurnServers } from "./turn.ts";

/** A turn of an engine that brings its own model access, history and tools for changing files. */
export interface ExternalTurn
  extends Omit<
    EngineTurn,
    "commandTools" | "maySearch" | "extras" | "env" | "outputFolder" | "checkout" | "steering"
  > {
  /** The engine's own id for it. */
  model: string;
  launch: AdapterLaunch;
  /** The host's tools, which take the place of the engine's own for commands, searches and skills. */
  tools: Tool[];
  /** How hooks see a call of one of those. */
  hooked(tool: Tool, input: unknown): HookedCall | undefined;
  /** The names of the skills that the engine would find by itself, whatever their switches say. */
  ownSkills: string[];
}

/** How an adapter is started. */
export interface AdapterLaunch {
  command: string[];
  env: Record<string, string>;
  /** The variables that settings.json gives to this engine alone. */
  own?: string[];
  /** Under this it may have a folder for each conversation. */
  data: string;
}

/** The gateway's entry for the tools that belong to no one server. */
export const hostEntry = "patchbay";

/** What a gateway answers from while a turn runs. */
export interface GatewayTurn {
  servers: TurnServers;
  /** Who shows a call. `callId` is the engine's own id for it, where the engine sent one, and `tool` is the dispatch's name. */
  reporter(callId: string | undefined, tool: string): Promise<Pick<Reporter, "runTool">>;
  /** Answers what the engine posts to `hookUrl`. */
  hook?(event: unknown): Promise<object>;
}

/** A call as the engine names it. */
export interface GatewayCall {
  id: string;
  entry: string;
  tool: string;
  input: unknown;
}

/** A loopback MCP endpoint for each server of one offer, made for one start of one adapter. */
export interface Gateway {
  /** The bearer token of every entry. */
  token: string;
  /** `name` is what the engine is to call the server. The host's own tools are in an entry with no `server`. */
  entries: { name: string; url: string; server?: string; tools: { name: string; spec: ToolSpec }[] }[];
  /** Where the engine can report an event and wait for the hooks' answer, with the same token. */
  hookUrl: string;
  /** Whether the engine has been shown just this. If not, it has to be started again, with a new gateway. */
  shows(offer: ServerOffer): boolean;
  /** Calls are refused except between this and the call of the function that it returns. */
  serve(turn: GatewayTurn): () => void;
  /**
   * Has the dispatch ask about a call that the engine is about to make, and resolves with the person's answer given,
   * whatever it is. An engine waits for a permission as long as it takes, but not for a call.
   */
  announce(call: GatewayCall): Promise<void>;
  close(): Promise<void>;
}

export type OpenGateway = (offer: ServerOffer) => Promise<Gateway>;
