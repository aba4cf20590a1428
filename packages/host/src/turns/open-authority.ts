import type { HomePaths } from "@patchbay/setup";
import type { AccountStore } from "@patchbay/store";
import type { Processes } from "@patchbay/system";
import { createAuthorizer } from "../approvals/authorizer.ts";
import { readOnlyGuard } from "../approvals/read-only.ts";
import type { RuleBook } from "../approvals/rule-book.ts";
import { searchRule } from "../approvals/search-rule.ts";
import { openTurnRules } from "../approvals/turn-rules.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { permissionUnder } from "./conditions.ts";
import type { OpenedGrant } from "./open-grant.ts";
import type { TurnContext } from "./turn-context.ts";

export interface AuthorityOptions extends Pick<AccountStore, "allowedTools"> {
  rules: RuleBook;
  paths: HomePaths;
  processes: Processes;
}

/** Reads the turn's rules, and makes what allows, asks about or refuses each of its calls. */
export async function openAuthority(
  options: AuthorityOptions,
  conversation: Pick<Conversation, "row" | "update"> & {
    transcript: Pick<Conversation["transcript"], "notice">;
  },
  context: TurnContext,
  {
    conditions,
    settings,
    env,
    workspace,
    granted,
    outputFolder,
  }: Pick<OpenedGrant, "conditions" | "settings" | "env" | "workspace" | "granted"> & {
    outputFolder: string;
  },
) {
  const rules = await openTurnRules({
    book: options.rules,
    chat: conversation,
    permission: () => permissionUnder(conditions, conversation.row.permission),
    closed: conditions.grant === "closed",
    preApproved: context.grant.preApproved,
  });
  for (const notice of rules.notices) await conversation.transcript.notice("warning", notice);
  const skillFolders = granted?.skills.flatMap(({ folder }) => folder ?? []) ?? [];
  const landmarks = {
    workspace,
    paths: options.paths,
    outputFolder,
    skillFolders,
    env: env.login,
    engines: settings.engines,
  };
  const git = { processes: options.processes, env: env.child };
  const authorize = createAuthorizer(
    {
      chat: conversation,
      allowedTools: options.allowedTools,
      approvals: context.approvals,
      rules,
      book: options.rules,
      git,
    },
    landmarks,
  );
  const refuseChanges = readOnlyGuard({ rules, git }, landmarks);
  return { rules, authorize, refuseChanges, maySearch: await searchRule(landmarks, rules.current) };
}
