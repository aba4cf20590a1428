import type { Capability, Hook, Problem, Selection, Subagent } from "@patchbay/contract";
import type { EngineTurn, Weight } from "@patchbay/engine";
import type { Grant } from "@patchbay/mcp";
import type { SettingsReading } from "@patchbay/setup";
import type { OfferedSkill } from "../setup/skill-listing.ts";
import type { ChatSoFar } from "./server-weights.ts";

/** What decides which capabilities there are. Without a folder, only the person's own count. */
export interface Where {
  workspace?: string;
  engine?: string;
}

/** One capability, whatever its switch says. */
export interface Listed
  extends Omit<Capability, "id" | "kind" | "state" | "new" | "used" | "plugin" | "tokens"> {
  /** Absent if a turn could use it. */
  obstacle?: Exclude<Capability["state"], "on" | "off">;
  /** What it adds to a request while it is on. Absent if that is not known. */
  weights?: Weight[];
}

export interface GrantRequest extends Required<Where> {
  agentId: string;
  selection: Selection;
  settings: SettingsReading;
  /** Takes a name of the kind that is asked. */
  isOn(name: string): boolean;
}

/** What one kind adds to a turn. */
export interface Granted extends Partial<EngineTurn["extras"]> {
  servers?: Grant;
  skills?: OfferedSkill[];
  subagents?: Subagent[];
  hooks?: Hook[];
  given: Pick<Capability, "name" | "source">[];
}

/** All that is particular to one kind of capability. None of it starts or contacts anything unasked. */
export interface CapabilityKind {
  /** What its ids begin with. */
  kind: string;
  /** Those that have a switch. It is asked often. */
  names(where: Where): Promise<string[]>;
  list(where: Where & ChatSoFar, selection: Selection): Promise<{ listed: Listed[]; problems: Problem[] }>;
  grant(request: GrantRequest): Promise<Granted>;
}
