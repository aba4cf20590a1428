import type { Agent, AgentChange, HostEvent } from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { AccountStore, AgentRow, NewAgent } from "@patchbay/store";
import { serial } from "@patchbay/system";
import { modelOn } from "../engines/choice.ts";
import { Chat, type ChatOptions, noSuchChat } from "./chat.ts";
import { nextSwitches, renamedSwitches, shownSwitches } from "./switches.ts";

export interface ChatsOptions extends Omit<ChatOptions, "onChange"> {
  mcp: Mcp;
  publish(event: HostEvent): void;
}

/** One account's chats. */
export class Chats {
  readonly #options: ChatsOptions;
  readonly #agents: AccountStore["agents"];
  readonly #live = new Map<string, Chat>();
  /** Keeps a switch from being written in the middle of a rename. */
  readonly #switching = serial();

  constructor(options: ChatsOptions) {
    this.#options = options;
    this.#agents = options.store.agents;
  }

  async open(id: string): Promise<Chat> {
    const row = this.#live.get(id)?.row ?? (await this.#agents.get(id));
    if (!row) throw noSuchChat();
    return this.#adopt(row);
  }

  async create(agent: NewAgent): Promise<Chat> {
    return this.#adopt(await this.#agents.create(agent));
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

  async update(id: string, { disabledServers, basedOn, ...fields }: AgentChange): Promise<Agent> {
    const chat = await this.open(id);
    if (fields.model && chat.row.engine !== "builtin") modelOn(chat.row.engine, fields.model);
    await this.#switching(async () => {
      const offered = await this.#offered(chat.row);
      await chat.update((row) => ({
        ...fields,
        disabledServers:
          disabledServers && nextSwitches(row.disabledServers, offered, disabledServers, basedOn),
      }));
    });
    return this.present(chat.row);
  }

  /** `chat` must be closed. */
  async remove(chat: Chat): Promise<void> {
    await this.#agents.delete(chat.id).finally(() => this.#live.delete(chat.id));
    this.#options.publish({ type: "agent-deleted", id: chat.id });
  }

  /** Carries switches over `rename`. Both names are off while it runs, so that no crash turns a server on. */
  renameServer(from: string, to: string, rename: () => Promise<unknown>): Promise<void> {
    return this.#switching(async () => {
      const rows = await this.#agents.withSwitchedOff([from, to]);
      const write = async (change: (list: string[]) => string[]) => {
        for (const row of rows) {
          const list = row.disabledServers;
          if (list !== "unreadable") await this.#adopt(row).update({ disabledServers: change(list) });
        }
      };
      await write((list) => [...new Set([...list, to])]);
      await rename().catch(async (error: unknown) => {
        await write((list) => list);
        throw error;
      });
      await write((list) => renamedSwitches(list, from, to));
    });
  }

  /** Marks the turns that the last host left unfinished. */
  async recover(): Promise<void> {
    for (const row of await this.#agents.unfinished()) {
      const chat = this.#adopt(row);
      await chat.transcript.settle(() => false);
      const cutOff = await chat.store.items(row.id).unansweredMessage();
      if (cutOff) await chat.transcript.add({ kind: "turn-end", messageId: cutOff, outcome: "interrupted" });
      await chat.update({ status: "idle" });
    }
  }

  get busy(): boolean {
    return [...this.#live.values()].some((chat) => chat.status !== "idle");
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map((chat) => chat.close()));
  }

  async present(row: AgentRow): Promise<Agent> {
    const { ordinal, allowed, notes, disabledServers, createdAt, updatedAt, ...fields } = row;
    // Most chats switch nothing off, and listing them should not read every folder's servers.
    const off = disabledServers.length === 0 ? [] : shownSwitches(disabledServers, await this.#offered(row));
    return {
      ...fields,
      status: this.#live.get(row.id)?.status ?? "idle",
      ...(off.length > 0 && { disabledServers: off }),
      createdAt: createdAt.toISOString(),
      updatedAt: updatedAt.toISOString(),
    };
  }

  async #offered({ workspace, engine }: AgentRow): Promise<string[]> {
    return (await this.#options.mcp.names({ account: this.#options.account, workspace, engine })).offered;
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
