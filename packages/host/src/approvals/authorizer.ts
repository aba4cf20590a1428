import { randomUUID } from "node:crypto";
import { type Approval, type ApprovalDecision, PatchbayError, type Permission } from "@patchbay/contract";
import { type Access, Refusal } from "@patchbay/engine";
import type { Chat } from "../chats/chat.ts";
import { locate, type Surroundings } from "./places.ts";
import { decide, type Question } from "./policy.ts";

/** `show` puts a question in the transcript. */
export type Authorizer = (
  access: Access,
  show: (approval: Approval) => Promise<unknown>,
  signal: AbortSignal,
) => Promise<void>;

/** `permission` is asked at each call, so that tightening it takes hold in mid-turn. */
export function createAuthorizer(
  chat: Chat,
  surroundings: Surroundings,
  permission: () => Permission,
): Authorizer {
  const { allowedTools } = chat.store;

  async function alreadyAllowed(access: Access, { rule }: Question): Promise<boolean> {
    if (rule && chat.row.allowed.includes(chatKey(access, rule.key))) return true;
    if (access.kind !== "mcp") return false;
    const tools = await allowedTools.list(access.identity).catch((): string[] => []);
    return tools.includes(access.tool);
  }

  async function remember(decision: ApprovalDecision, access: Access, { rule }: Question): Promise<void> {
    if (decision === "always" && access.kind === "mcp") await allowedTools.add(access.identity, access.tool);
    if (decision === "chat" && rule)
      await chat.update((row) => ({ allowed: [...row.allowed, chatKey(access, rule.key)] }));
  }

  return async (access, show, signal) => {
    const request =
      "path" in access ? { kind: access.kind, place: await locate(access, surroundings) } : access;
    const verdict = decide(permission(), request);
    if (verdict.verdict === "refuse") throw new Refusal(verdict.reason);

    if (verdict.verdict === "ask" && !(await alreadyAllowed(access, verdict))) {
      const approval = toApproval(access, verdict);
      const decision = await chat.approvals.ask(approval.id, {
        signal,
        show: () => show(approval),
        check(answer) {
          if (approval.choices.includes(answer)) return;
          throw new PatchbayError("BAD_REQUEST", `Answer with one of: ${approval.choices.join(", ")}.`);
        },
      });
      if (decision === "deny") {
        throw new Refusal(
          "The person denied this call. Do not try to do the same another way; ask what they want.",
        );
      }
      if (decision) await remember(decision, access, verdict);
    }
    signal.throwIfAborted();
  };
}

/** Another server can come to have the name within one chat. */
function chatKey(access: Access, key: string): string {
  return access.kind === "mcp" ? `${key} ${access.identity}` : key;
}

function toApproval(access: Access, { question, detail, rule }: Question): Approval {
  const lasting: ApprovalDecision[] = access.kind === "mcp" ? ["chat", "always"] : rule ? ["chat"] : [];
  return { id: randomUUID(), question, detail, scope: rule?.scope, choices: ["once", ...lasting, "deny"] };
}
