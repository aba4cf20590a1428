import {
  type Agent,
  type AgentChange,
  type Choices,
  duringRename,
  type HostEvent,
  withServerRenamed,
} from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { AccountStore, AgentRow, NewAgent } from "@patchbay/store";
import { serial } from "@patchbay/system";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import { modelOn } from "../engines/choice.ts";
import { stopIfUnrestrained } from "../engines/restraint.ts";
import type { Presets } from "../presets/presets.ts";
import { endInterrupted } from "../turns/interrupted.ts";
import { Chat, type ChatOptions, noSuchChat } from "./chat.ts";
import { nextChoices, requireAllKnown, shownChoices, storedChoices } from "./switches.ts";

export interface ChatsOptions extends Omit<ChatOptions, "onChange"> {
  mcp: Mcp;
  presets: Presets;
  checkpoints: Checkpoints;
  publish(event: HostEvent): void;
}

/** One account's chats. */
export class Chats {
  readonly #options: ChatsOptions;
  readonly #agents: AccountStore["agents"];
  readonly #live = new Map<string, Chat>();
  /** Keeps a switch from being written in the middle of a rename. */
  readonly #switching = serial();
  readonly #renames: [from: string, to: string][] = [];

  constructor(options: ChatsOptions) {
    this.#options = options;
    this.#agents = options.store.agents;
  }

  async open(id: string): Promise<Chat> {
    const row = this.#live.get(id)?.row ?? (await this.#agents.get(id));
    if (!row) throw noSuchChat();
    return this.#adopt(row);
  }

  /** Marks the moment at which a new chat's choices are read. */
  get renameCount(): number {
    return this.#renames.length;
  }

  /** `agent` follows the servers that were renamed since `renameCount` was `since`, as a chat that existed did. */
  create(agent: NewAgent, since: number): Promise<Chat> {
    return this.#switching(async () => {
      const { disabledServers = [], serverChoices = [] } = agent;
      const missed = this.#renames.slice(since);
      const renamed = missed.reduce((choices, [from, to]) => duringRename(choices, from, to), {
        disabledServers,
        serverChoices,
      });
      return this.#adopt(await this.#agents.create(missed.length > 0 ? { ...agent, ...renamed } : agent));
    });
  }

  async get(id: string): Promise<Agent> {
    const chat = await this.open(id);
    return this.present(await chat.reload());
  }

  async list(limit: number, cursor: number | undefined): Promise<{ agents: Agent[]; nextCursor?: number }> {
    const rows = await this.#agents.list(limit + 1, cursor);
    const page = rows.slice(0, limit);
    return {
      agents: await Promise.all(page.map((row) => this.present(row))),
      nextCursor: rows.length > limit ? page.at(-1)?.ordinal : undefined,
    };
  }

  async update(id: string, change: AgentChange): Promise<Agent> {
    const { disabledServers, basedOn, choiceChanges, preset: presetName, ...fields } = change;
    const chat = await this.open(id);
    if (fields.model && chat.row.engine !== "builtin") modelOn(chat.row.engine, fields.model);
    const { permission } = chat.row;
    await this.#switching(async () => {
      const { offered, unreadable } = await this.#names(chat.row);
      const preset = presetName ? await this.#options.presets.usable(presetName, chat.row) : undefined;
      const choosing = disabledServers ?? choiceChanges ?? preset;
      if (choosing && unreadable && (await chat.reload()).disabledServers === "unreadable")
        requireAllKnown(unreadable);
      await chat.update((row) => ({
        ...fields,
        ...(choosing && nextChoices(row, offered, { preset, disabledServers, basedOn, choiceChanges })),
      }));
    });
    await stopIfUnrestrained(chat, permission);
    return this.present(chat.row);
  }

  /** The running turn loses the server first, whether or not its switch can then be stored. */
  async cutOff(id: string, server: string): Promise<Agent> {
    const chat = await this.open(id);
    chat.grant?.cutOff(server);
    const switched = this.update(id, { disabledServers: [server], basedOn: [] });
    // A queued message may have begun its turn, and read the row, before the switch was stored.
    await switched.finally(() => chat.grant?.cutOff(server));
    return this.present(chat.row);
  }

  /** Those for servers that are not offered at the moment too. */
  async choices(id: string): Promise<Choices> {
    const row = await (await this.open(id)).reload();
    const { offered, unreadable } = await this.#names(row);
    if (row.disabledServers === "unreadable") requireAllKnown(unreadable);
    return storedChoices(row, offered);
  }

  /** `chat` must be closed. */
  async remove(chat: Chat): Promise<void> {
    await this.#agents.delete(chat.id).finally(() => this.#live.delete(chat.id));
    this.#options.publish({ type: "agent-deleted", id: chat.id });
  }

  /** Carries the choices of every chat and preset over `rename`. */
  renameServer(from: string, to: string, rename: () => Promise<unknown>): Promise<void> {
    const { presets } = this.#options.store;
    return this.#switching(async () => {
      const [rows, saved] = await Promise.all([this.#agents.naming([from, to]), presets.list()]);
      const write = async (change: (choices: Choices, from: string, to: string) => Choices) => {
        for (const row of rows)
          if (row.disabledServers !== "unreadable")
            await this.#adopt(row).update(change(storedChoices(row, []), from, to));
        for (const { key, name, choices } of saved)
          if (choices !== "unreadable") await presets.save(key, name, change(choices, from, to));
      };
      await write(duringRename);
      await rename().catch(async (error: unknown) => {
        await write((choices) => choices);
        throw error;
      });
      this.#renames.push([from, to]);
      for (const chat of this.#live.values()) chat.grant?.rename(from, to);
      await write(withServerRenamed);
    });
  }

  /** Marks the turns that the last host left unfinished. */
  async recover(): Promise<void> {
    for (const row of await this.#agents.unfinished())
      await endInterrupted(this.#adopt(row), this.#options.checkpoints);
  }

  get busy(): boolean {
    return [...this.#live.values()].some((chat) => chat.status !== "idle");
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map((chat) => chat.close()));
  }

  async present(row: AgentRow): Promise<Agent> {
    const {
      ordinal,
      allowed,
      notes,
      turnSoFar,
      disabledServers,
      serverChoices,
      createdAt,
      updatedAt,
      ...fields
    } = row;
    // Most chats choose nothing, and listing them should not read every folder's servers.
    const chosen = disabledServers.length + serverChoices.length > 0;
    const shown = shownChoices(row, chosen ? (await this.#names(row)).offered : []);
    const chat = this.#live.get(row.id);
    const turnServers = chat?.grant?.servers ?? [];
    return {
      ...fields,
      status: chat?.status ?? "idle",
      ...(shown.disabledServers.length > 0 && { disabledServers: shown.disabledServers }),
      ...(shown.serverChoices.length > 0 && { serverChoices: shown.serverChoices }),
      ...(turnServers.length > 0 && { turnServers }),
      createdAt: createdAt.toISOString(),
      updatedAt: updatedAt.toISOString(),
    };
  }

  #names({ workspace, engine }: AgentRow) {
    return this.#options.mcp.names({ account: this.#options.account, workspace, engine });
  }

  #adopt(row: AgentRow): Chat {
    const chat =
      this.#live.get(row.id) ??
      new Chat(row, { ...this.#options, onChange: (it) => void this.#announce(it) });
    this.#live.set(row.id, chat);
    return chat;
  }

  async #announce(chat: Chat): Promise<void> {
    const agent = await this.present(chat.row);
    if (this.#live.has(chat.id)) this.#options.publish({ type: "agent", agent });
  }
}
