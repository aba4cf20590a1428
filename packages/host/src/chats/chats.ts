import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Agent, AgentChange, AgentStart, HostEvent } from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { AccountStore, AgentRow } from "@patchbay/store";
import { serial } from "@patchbay/system";
import { existingFolder } from "../folders.ts";
import type { HomePaths } from "../home.ts";
import type { Configuration } from "../settings/configuration.ts";
import { Chat, type ChatOptions, noSuchChat } from "./chat.ts";
import { nextSwitches, renamedSwitches, shownSwitches } from "./switches.ts";
import { titleOf } from "./title.ts";

export interface ChatsOptions extends Omit<ChatOptions, "onChange"> {
  mcp: Mcp;
  configuration: Configuration;
  paths: HomePaths;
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

  async start({ message, ...start }: AgentStart): Promise<Agent> {
    const workspace = await existingFolder(start.workspace);
    const { providers } = await this.#options.configuration.read();
    const row = await this.#agents.create({
      title: titleOf(message),
      workspace,
      engine: start.engine ?? "builtin",
      model: (await providers.resolve(start.model)).reference,
      permission: start.permission ?? "ask",
      disabledServers: start.disabledServers && [...new Set(start.disabledServers)],
    });
    const chat = this.#adopt(row);
    await chat.send(message).catch(async (error: unknown) => {
      await this.delete(chat.id).catch(() => {});
      throw error;
    });
    return this.present(chat.row);
  }

  async get(id: string): Promise<Agent> {
    const chat = await this.open(id);
    return this.present(await chat.reload());
  }

  async list(limit: number, cursor: number | undefined): Promise<{ agents: Agent[]; nextCursor?: number }> {
    const rows = await this.#agents.list(limit + 1, cursor);
    const page = rows.slice(0, limit);
    const workspaces = new Set(page.map((row) => row.workspace));
    const offers = new Map([...workspaces].map((workspace) => [workspace, this.#offered(workspace)]));
    return {
      agents: await Promise.all(page.map((row) => this.present(row, offers.get(row.workspace)))),
      nextCursor: rows.length > limit ? page.at(-1)?.ordinal : undefined,
    };
  }

  async update(id: string, { disabledServers, basedOn, ...fields }: AgentChange): Promise<Agent> {
    const chat = await this.open(id);
    await this.#switching(async () => {
      const offered = await this.#offered(chat.row.workspace);
      await chat.update((row) => ({
        ...fields,
        disabledServers:
          disabledServers && nextSwitches(row.disabledServers, offered, disabledServers, basedOn),
      }));
    });
    return this.present(chat.row);
  }

  async delete(id: string): Promise<void> {
    const chat = await this.open(id);
    await chat.close();
    await this.#agents.delete(chat.id).finally(() => this.#live.delete(chat.id));
    this.#options.publish({ type: "agent-deleted", id: chat.id });
    await this.#options.mcp.forgetAgent(chat.id);
    await rm(join(this.#options.paths.outputs, chat.id), { recursive: true, force: true });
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
      await chat.settle();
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

  async present(row: AgentRow, offered = this.#offered(row.workspace)): Promise<Agent> {
    const { ordinal, allowed, disabledServers, createdAt, updatedAt, ...fields } = row;
    const off = shownSwitches(disabledServers, await offered);
    return {
      ...fields,
      status: this.#live.get(row.id)?.status ?? "idle",
      ...(off.length > 0 && { disabledServers: off }),
      createdAt: createdAt.toISOString(),
      updatedAt: updatedAt.toISOString(),
    };
  }

  async #offered(workspace: string): Promise<string[]> {
    return (await this.#options.mcp.names({ account: this.#options.account, workspace })).offered;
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
