import { join } from "node:path";
import { type ApprovalAnswer, capabilityId, isOn } from "@patchbay/contract";
import { hookedServerCall } from "@patchbay/engine";
import type { Mcp } from "@patchbay/mcp";
import { createAuthorizer } from "../approvals/authorizer.ts";
import { openTurnRules } from "../approvals/turn-rules.ts";
import type { Waiting } from "../approvals/waiting.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { existingFolder } from "../folders.ts";
import { CallHooks } from "../hooks/call-hooks.ts";
import { createDispatch, type HookPlace, usableNow } from "../hooks/dispatch.ts";
import type { Configuration } from "../settings/configuration.ts";
import type { KnownSecrets } from "../settings/known-secrets.ts";
import type { Setup } from "../setup/setup.ts";
import type { AuthorityOptions } from "../turns/open-authority.ts";
import type { App } from "./availability.ts";

export interface AccessOptions extends AuthorityOptions {
  account: string;
  mcp: Mcp;
  configuration: Configuration;
  setup: Pick<Setup, "offered" | "hookFailures">;
  knownSecrets: KnownSecrets;
}

/** What a turn would have, for one request of an app that is not off: its one server, the rules and the hooks. */
export async function openAccess(
  options: AccessOptions,
  chat: Conversation,
  { server }: App,
  approvals: Waiting<ApprovalAnswer>,
) {
  const { account, paths, processes, allowedTools, rules: book, setup } = options;
  const { engine, selection, model } = chat.row;
  const workspace = await existingFolder(chat.row.workspace);
  const { settings, env } = await options.configuration.read();
  const outputFolder = join(paths.outputs, chat.id);
  const mask = await options.knownSecrets();
  const permission = () => chat.row.permission;
  const rules = await openTurnRules({ book, chat, permission, closed: !settings.readable, preApproved: [] });
  const authorize = createAuthorizer(
    { chat, allowedTools, approvals, rules, book, git: { processes, env: env.child } },
    { workspace, paths, outputFolder, skillFolders: [], env: env.login, engines: settings.engines },
  );

  /** A hook may be a guard. What it says goes to the app, since an item for each call would flood the transcript. */
  async function hooksFor(id: string, tool: string, input: unknown, signal: AbortSignal) {
    const place: HookPlace = {
      chat: { id: chat.id, transcript: { stored: chat.transcript.stored, put: async () => {} } },
      processes,
      workspace,
      outputFolder,
      env: env.child,
      mask,
      model,
      permission: rules.permission,
      failures: setup.hookFailures,
      offered: () => setup.offered({ workspace, engine }),
    };
    const hooks = (await usableNow(place)).filter(({ name }) => isOn(selection, capabilityId("hook", name)));
    const ports = { dispatch: createDispatch(hooks, place, { signal }), saidOf: new Map(), stopTurn() {} };
    return new CallHooks(ports, {
      id,
      hooked: hookedServerCall({ name: tool, origin: { server, tool } }, input),
    });
  }

  const choices = selection.serverChoices;
  const scope = { account, workspace, engine, choices };
  const grant = await options.mcp.grant({ ...scope, agentId: chat.id, isOn: (id) => id === server });
  return { grant, rules, authorize, hooksFor, mask, [Symbol.dispose]: () => grant.release() };
}
