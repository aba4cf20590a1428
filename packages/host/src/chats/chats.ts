import { randomUUID } from "node:crypto";
import {
  type Agent,
  type AgentChange,
  duringRename,
  type HostEvent,
  namedOff,
  namesOfKind,
  pluginOf,
  type Selection,
  sealed,
  serverCapability,
  switchAll,
  withPreset,
  withServerRenamed,
  withServerSplit,
  withSwitches,
} from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { AccountStore, AgentRow, NewAgent } from "@patchbay/store";
import { serial } from "@patchbay/system";
import type { Capabilities } from "../capabilities/capabilities.ts";
import type { Where } from "../capabilities/kind.ts";
import type { SelectionChange } from "../capabilities/selection-change.ts";
import { shownServerLists } from "../capabilities/server-lists.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import type { Commands } from "../commands/commands.ts";
import { Conversation, noSuchChat } from "../conversation/conversation.ts";
import { type EngineChange, engineChange } from "../engines/change.ts";
import type { Engines } from "../engines/engines.ts";
import type { Presets } from "../presets/presets.ts";
import type { Scheduler } from "../turns/scheduler.ts";
import { interruptedEnd } from "../turns/turn-end.ts";
import { type CarryOverPorts, carryOver } from "./carry-over.ts";

/** A chat that this host has open. */
export interface Chat {
  conversation: Conversation;
  scheduler: Scheduler;
}

export interface ChatsOptions extends CarryOverPorts {
  account: string;
  store: AccountStore;
  mcp: Pick<Mcp, "defines" | "names">;
  capabilities: Pick<Capabilities, "offered" | "list">;
  engines: Engines;
  presets: Presets;
  checkpoints: Checkpoints;
  commands: Pick<Commands, "portsOf" | "failedJobsOf">;
  schedulerFor(conversation: Conversation): Scheduler;
  publish(event: HostEvent): void;
}

type ChatFields = Pick<
  AgentChange,
  "title" | "engine" | "model" | "permission" | "rules" | "effort" | "archived"
>;

/** One account's chats. */
export class Chats {
  readonly #options: ChatsOptions;
  readonly #agents: AccountStore["agents"];
  readonly #live = new Map<string, Chat>();
  /** Keeps a switch from being written in the middle of a rename. */
  readonly #switching = serial();
  /** Keeps one engine's model from being written as the chat moves to another. */
  readonly #choosingModel = serial();
  readonly #renames: [from: string, to: string][] = [];

  constructor(options: ChatsOptions) {
    this.#options = options;
    this.#agents = options.store.agents;
  }

  async open(id: string): Promise<Chat> {
    const row = this.#live.get(id)?.conversation.row ?? (await this.#agents.get(id));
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
      const missed = this.#renames.slice(since);
      const selection =
        agent.selection && missed.reduce((now, [from, to]) => duringRename(now, from, to), agent.selection);
      return this.#adopt(await this.#agents.create({ ...agent, selection }));
    });
  }

  async get(id: string): Promise<Agent> {
    return this.present(await (await this.open(id)).conversation.reload());
  }

  async list(limit: number, cursor: number | undefined): Promise<{ agents: Agent[]; nextCursor?: number }> {
    const rows = await this.#agents.list(limit + 1, cursor);
    const page = rows.slice(0, limit);
    return {
      agents: await Promise.all(page.map((row) => this.present(row))),
      nextCursor: rows.length > limit ? page.at(-1)?.ordinal : undefined,
    };
  }

  /** The first page also has the chats that work or wait, however long ago they began to. */
  async lastUsed(limit: number, before: Pick<AgentRow, "updatedAt" | "ordinal"> | undefined) {
    const rows = await this.#agents.lastUsed(limit + 1, before);
    const page = rows.slice(0, limit);
    const last = rows.length > limit ? page.at(-1) : undefined;
    const busy = [...this.#live.values()]
      .filter(({ scheduler }) => !before && scheduler.status !== "idle")
      .map(({ conversation }) => conversation.row)
      .filter(({ id }) => !page.some((row) => row.id === id));
    return {
      agents: await Promise.all([...page, ...busy].map((row) => this.present(row))),
      nextCursor: last?.ordinal,
      nextUsedAt: last?.updatedAt.toISOString(),
    };
  }

  async update(
    id: string,
    { engine, ...fields }: ChatFields,
    selecting: SelectionChange = {},
  ): Promise<Agent> {
    const { conversation: chat, scheduler } = await this.open(id);
    if (!engine && !fields.model) await this.#write(chat, fields, selecting);
    else
      await this.#choosingModel(async () => {
        const to = await engineChange(this.#options, chat.row, { engine, model: fields.model });
        if (!to) return this.#write(chat, fields, selecting);
        await scheduler.whileIdle(async () => {
          const carried = await carryOver(this.#options, chat.row, to.engine.name);
          await this.#write(chat, fields, selecting, { ...to, carry: carried.selection });
          await this.#options.engines.release(id);
          for (const each of await carried.notices(chat.row)) await chat.transcript.put(randomUUID(), each);
        });
      });
    return this.present(chat.row);
  }

  async #write(
    chat: Conversation,
    fields: ChatFields,
    selecting: SelectionChange,
    to?: EngineChange & { carry(selection: Selection): Selection },
  ) {
    if (fields.title) chat.titleWanted = false;
    // Earlier answers of "Allow in this chat" are among the other allows.
    const forgotten = fields.rules?.ignoreOtherAllows && { allowed: [] };
    await this.#switching(async () => {
      const select = await this.#selector(selecting, {
        ...chat.row,
        engine: to?.engine.name ?? chat.row.engine,
      });
      function update(row: AgentRow) {
        // Writing a damaged selection would pass it off as sound.
        const carried = row.selectionDamaged ? undefined : to?.carry(row.selection);
        const selection = select?.({ ...row, selection: carried ?? row.selection }) ?? carried;
        return { ...fields, ...forgotten, selection };
      }
      await (to ? chat.changeEngine(to, update) : chat.update(update));
      if (selecting.named) chat.awaited = await this.withParts(selecting.named, chat.row);
    });
  }

  /** To name a plugin is to name its parts. */
  async withParts(ids: string[], where: Where): Promise<string[]> {
    const offered =
      namesOfKind("plugin", ids).length > 0 ? await this.#options.capabilities.offered(where) : [];
    return [...ids, ...offered.filter((id) => ids.includes(pluginOf(id) ?? ""))];
  }

  /** The running turn loses the server first, whether or not its switch can then be stored. */
  async cutOff(id: string, server: string): Promise<Agent> {
    const { conversation, scheduler } = await this.open(id);
    scheduler.turn?.grant.cutOff(server);
    const switched = this.update(
      id,
      {},
      { edit: (now) => withSwitches(now, { [serverCapability(server)]: false }) },
    );
    // A queued message may have begun its turn, and read the row, before the switch was stored.
    await switched.finally(() => scheduler.turn?.grant.cutOff(server));
    return this.present(conversation.row);
  }

  /** No turn can begin from this call on, unless `first`, which runs once the chat is still, refuses by throwing. */
  async remove(chat: Chat, first?: () => Promise<void>): Promise<void> {
    const { id, transcript } = chat.conversation;
    await chat.scheduler.close(async () => {
      await first?.();
      await this.#agents.delete(id);
    });
    transcript.close();
    this.#live.delete(id);
    this.#options.publish({ type: "agent-deleted", id });
  }

  /** For a deleted chat whose rows are back. It was last offered `then`, and has missed any rename since. */
  async restored(id: string, then: string[]): Promise<Chat> {
    const chat = await this.open(id);
    const { row } = chat.conversation;
    const now = await this.#options.capabilities.offered(row);
    const heldBack = [
      ...namedOff(row.selection),
      ...row.selection.serverChoices.map(({ server }) => serverCapability(server)),
    ];
    if (!row.selectionDamaged && heldBack.some((each) => then.includes(each) && !now.includes(each))) {
      const maybeRenamed = now.filter(
        (each) => each.startsWith(serverCapability("")) && !then.includes(each),
      );
      await chat.conversation.update({
        selection: withSwitches(row.selection, switchAll(maybeRenamed, false)),
      });
    }
    this.#options.publish({ type: "agent-restored", agent: await this.present(chat.conversation.row) });
    return chat;
  }

  /** Carries the selection of every chat and preset over `rename`. */
  renameServer(from: string, to: string, rename: () => Promise<unknown>): Promise<void> {
    const { account, mcp, store } = this.#options;
    return this.#switching(async () => {
      const [rows, saved] = await Promise.all([this.#agents.naming([from, to]), store.presets.list()]);
      const write = async (change: (selection: Selection, from: string, to: string) => Selection) => {
        for (const row of rows)
          if (!row.selectionDamaged)
            await this.#adopt(row).conversation.update({ selection: change(row.selection, from, to) });
        for (const { key, name, selection } of saved)
          if (selection) await store.presets.save(key, name, change(selection, from, to));
      };
      await write(duringRename);
      await rename().catch(async (error: unknown) => {
        await write((selection) => selection);
        throw error;
      });
      this.#renames.push([from, to]);
      for (const chat of this.#live.values()) chat.scheduler.turn?.grant.rename(from, to);

      const projects = await Promise.all(saved.map(({ key }) => store.presets.projectsUsing(key)));
      const folders = new Set([undefined, ...rows.map(({ workspace }) => workspace), ...projects.flat()]);
      const heirs = await Promise.all(
        [...folders].map((workspace) => mcp.defines({ account, workspace }, from)),
      );
      await write(heirs.includes(true) ? withServerSplit : withServerRenamed);
    });
  }

  /** Ends the turns that the last host left unfinished. Checkpoints are in git, so their changes are read from there. */
  async recover(): Promise<void> {
    const ends = (await this.#agents.unfinished()).map(async (row) => {
      const { conversation, scheduler } = this.#adopt(row);
      const changesOf = (messageId: string) => this.#options.checkpoints.summary(conversation, messageId);
      await scheduler.recover(await interruptedEnd(conversation, changesOf));
    });
    await Promise.allSettled(ends);
    await Promise.all(ends);
  }

  get busy(): boolean {
    return [...this.#live.values()].some((chat) => chat.scheduler.status !== "idle");
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map(closeChat));
  }

  async present(row: AgentRow): Promise<Agent> {
    const {
      ordinal,
      formerEngines,
      allowed,
      rules,
      notes,
      sources,
      used,
      turnSoFar,
      selectionDamaged,
      createdAt,
      updatedAt,
      ...fields
    } = row;
    const { switches, onlyNamed, serverChoices } = row.selection;
    // Most chats choose nothing, and listing them should not read every folder's set-up.
    const chosen = onlyNamed || Object.keys(switches).length + serverChoices.length > 0;
    const offered = chosen ? await this.#options.capabilities.offered(row, "server") : [];
    const scheduler = this.#live.get(row.id)?.scheduler;
    const turnServers = scheduler?.turn?.grant.servers ?? [];
    const ports = this.#options.commands.portsOf(row.id);
    const failedJobs = this.#options.commands.failedJobsOf(row.id);
    return {
      ...fields,
      ...(rules && rules !== "damaged" && { rules }),
      status: scheduler?.status ?? "idle",
      selection: selectionOf(row, offered),
      ...shownServerLists(row.selection, offered),
      ...(turnServers.length > 0 && { turnServers }),
      ...(ports.length > 0 && { ports }),
      ...(failedJobs.length > 0 && { failedJobs }),
      createdAt: createdAt.toISOString(),
      updatedAt: updatedAt.toISOString(),
    };
  }

  /** Reads what the change needs first, so that it can be made while the row is locked. */
  async #selector({ preset: name, edit }: SelectionChange, where: Where) {
    if (!name && !edit) return undefined;
    const offered = await this.#options.capabilities.offered(where);
    const preset = name && (await this.#options.presets.usable(name, where));
    return (row: AgentRow): Selection => {
      const before = selectionOf(row, offered);
      const current = preset ? withPreset(before, preset, offered) : before;
      return edit?.(current, offered) ?? current;
    };
  }

  #adopt(row: AgentRow): Chat {
    const known = this.#live.get(row.id);
    if (known) return known;
    const { store, engines, schedulerFor, publish } = this.#options;
    const announce = async () => {
      const agent = await this.present(conversation.row);
      if (this.#live.has(row.id)) publish({ type: "agent", agent });
    };
    const keepsOwn = (engine: string) => !engines.find(engine)?.supports.editing;
    const conversation: Conversation = new Conversation(row, store, announce, keepsOwn);
    const chat = { conversation, scheduler: schedulerFor(conversation) };
    this.#live.set(row.id, chat);
    return chat;
  }
}

/** In a damaged one all is off, and nothing is new. */
const selectionOf = ({ selection, selectionDamaged }: AgentRow, offered: string[]) =>
  selectionDamaged ? sealed(selection, offered) : selection;

async function closeChat({ conversation, scheduler }: Chat): Promise<void> {
  await scheduler.close();
  conversation.transcript.close();
}
