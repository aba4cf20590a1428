import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  doublePrecision,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from "drizzle-orm/pg-core";

const time = (name: string) => timestamp(name, { withTimezone: true }).notNull().defaultNow();
const ordinal = () => bigint("ordinal", { mode: "number" }).notNull().generatedByDefaultAsIdentity();

export const account = pgTable("account", { id: text("id").primaryKey(), createdAt: time("created_at") });

const accountId = () =>
  text("account_id")
    .notNull()
    .references(() => account.id, { onDelete: "cascade" });

/** The hash of the token with which an account signs in to a shared host. */
export const accountToken = pgTable("account_token", {
  accountId: accountId().primaryKey(),
  hash: text("hash").notNull().unique(),
});

export const codingAgent = pgTable(
  "coding_agent",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    accountId: accountId(),
    ordinal: ordinal(),
    title: text("title").notNull(),
    workspace: text("workspace").notNull(),
    engine: text("engine").notNull(),
    /** By the name of each engine that the chat has left, the model that it last had there. */
    formerEngines: jsonb("former_engines"),
    model: text("model").notNull(),
    permission: text("permission").notNull(),
    /** Anything but `idle` at start-up marks a turn that was cut off. */
    status: text("status").notNull().default("idle"),
    /** Server ids. Null and [] both switch none off. */
    disabledServers: jsonb("disabled_servers"),
    /** Every switch that `disabled_servers` does not hold, by capability id. */
    switches: jsonb("switches"),
    /** Whether what neither of those names is off. */
    onlyNamed: boolean("only_named").notNull().default(false),
    /** Tools switched off, read-only and sign-in, for each server that has any of them chosen. */
    serverChoices: jsonb("server_choices"),
    /** By capability id, whose set-up it came from when the chat last had it. */
    sources: jsonb("sources"),
    /** The ids of the skills, subagents and hooks that the chat has loaded or run. */
    used: jsonb("used"),
    /** What the latest turn had been offered and had spent, for its receipt should the host die. */
    turnSoFar: jsonb("turn_so_far"),
    /** What the person allowed for the rest of this chat. */
    allowed: jsonb("allowed"),
    /** The chat's own allow, ask and deny rules. */
    rules: jsonb("rules"),
    context: jsonb("context"),
    effort: text("effort"),
    worktree: jsonb("worktree"),
    pullRequest: jsonb("pull_request"),
    cost: doublePrecision("cost"),
    /** What the model is to be told at its next turn. */
    notes: jsonb("notes"),
    archived: boolean("archived").notNull().default(false),
    revision: integer("revision").notNull().default(1),
    createdAt: time("created_at"),
    /** The last message or end of a turn. Other writes leave it, so that a switch does not reorder chats. */
    updatedAt: time("updated_at"),
  },
  (table) => [unique().on(table.accountId, table.id), index().on(table.accountId, table.ordinal)],
);

// A chat's rows refer to it by account and id together, so that no write can land in another account's chat.
// Their JSON is `text`: jsonb refuses NUL and reorders keys, which would break prompt caching on replay.
const chatColumns = () => ({ accountId: text("account_id").notNull(), agentId: uuid("agent_id").notNull() });

export const transcriptItem = pgTable(
  "transcript_item",
  {
    ...chatColumns(),
    id: text("id").notNull(),
    position: integer("position").notNull(),
    seq: integer("seq").notNull(),
    /** Still running or waiting; or, for a sent message, not in the model's history yet. */
    open: boolean("open").notNull(),
    item: text("item").notNull(),
    /** What a search looks through. Release 0.1.0 left it null but for messages and replies. */
    words: text("words"),
  },
  (table) => [
    primaryKey({ columns: [table.agentId, table.id] }),
    foreignKey({
      name: "transcript_item_agent_fk",
      columns: [table.accountId, table.agentId],
      foreignColumns: [codingAgent.accountId, codingAgent.id],
    }).onDelete("cascade"),
    index().on(table.agentId, table.position),
    index().on(table.agentId, table.seq),
    index("transcript_item_open_index").on(table.agentId).where(sql`${table.open}`),
  ],
);

export const historyEntry = pgTable(
  "history_entry",
  {
    ...chatColumns(),
    ordinal: ordinal(),
    /** The message that began the turn which wrote it. */
    messageId: text("message_id").notNull(),
    entry: text("entry").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.agentId, table.ordinal] }),
    foreignKey({
      name: "history_entry_agent_fk",
      columns: [table.accountId, table.agentId],
      foreignColumns: [codingAgent.accountId, codingAgent.id],
    }).onDelete("cascade"),
  ],
);

/** The names of the tools that turns were offered. Turns with the same tools share a row. */
export const toolList = pgTable(
  "tool_list",
  { ...chatColumns(), id: text("id").notNull(), list: text("list").notNull() },
  (table) => [
    primaryKey({ columns: [table.agentId, table.id] }),
    foreignKey({
      name: "tool_list_agent_fk",
      columns: [table.accountId, table.agentId],
      foreignColumns: [codingAgent.accountId, codingAgent.id],
    }).onDelete("cascade"),
  ],
);

export const attachment = pgTable(
  "attachment",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    accountId: accountId(),
    /** Null until a message is sent with it. */
    agentId: uuid("agent_id"),
    name: text("name").notNull(),
    mediaType: text("media_type").notNull(),
    bytes: integer("bytes").notNull(),
    base64: text("base64").notNull(),
    createdAt: time("created_at"),
  },
  (table) => [
    foreignKey({
      name: "attachment_agent_fk",
      columns: [table.accountId, table.agentId],
      foreignColumns: [codingAgent.accountId, codingAgent.id],
    }).onDelete("cascade"),
    index().on(table.accountId, table.agentId),
  ],
);

/** What a server last listed, under the pool's key for its connection. */
export const serverListing = pgTable(
  "server_listing",
  {
    accountId: accountId(),
    key: text("key").notNull(),
    listing: text("listing").notNull(),
    seenAt: time("seen_at"),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.key] })],
);

/** MCP tools marked "always allow". */
export const allowedTool = pgTable(
  "allowed_tool",
  {
    accountId: accountId(),
    server: text("server").notNull(),
    tool: text("tool").notNull(),
    /** Its description and schema when it was allowed. */
    definition: text("definition").notNull().default(""),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.server, table.tool] })],
);

export const preset = pgTable(
  "preset",
  {
    accountId: accountId(),
    key: text("key").notNull(),
    name: text("name").notNull(),
    choices: jsonb("choices").notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.key] })],
);

/** The key of the preset that a project's new chats start with. It is no foreign key: two presets are built in. */
export const projectDefault = pgTable(
  "project_default",
  { accountId: accountId(), project: text("project").notNull(), preset: text("preset").notNull() },
  (table) => [primaryKey({ columns: [table.accountId, table.project] })],
);

/** The allow rules that an account keeps for a project, and the level that it last chose there. */
export const projectPermission = pgTable(
  "project_permission",
  {
    accountId: accountId(),
    project: text("project").notNull(),
    allow: jsonb("allow").notNull().default([]),
    level: text("level"),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.project] })],
);

/** What an account has seen and trusted of one repository's servers. */
export const repositoryTrust = pgTable(
  "repository_trust",
  { accountId: accountId(), repository: text("repository").notNull(), record: text("record").notNull() },
  (table) => [primaryKey({ columns: [table.accountId, table.repository] })],
);
