import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type Approval, type ApprovalAnswer, type FileDiff, limits } from "@patchbay/contract";
import { useMutation } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, use, useRef, useState } from "react";
import { Diff } from "../changes/diff.tsx";
import { problemOf } from "../i18n/rule-problem.ts";
import { sayField } from "../i18n/say.ts";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { shortRules } from "../ui/rule-words.ts";
import { showHidden } from "../ui/show-hidden.ts";
import { Refusal } from "../ui/states.tsx";
import { commandPieces } from "./command-pieces.ts";
import { type RuleDraft, RuleEditor } from "./rule-editor.tsx";
import { TranscriptScope } from "./scope.ts";
import { useNumberKeys } from "./use-number-keys.ts";

const once: ApprovalAnswer = { decision: "once" };

interface Props {
  approval: Approval;
  diff?: FileDiff;
  /** An app asks, so there is no agent to tell what to do instead. */
  ofApp?: boolean;
}

/** It never takes the focus: a key meant for the composer must not approve anything. */
export function ApprovalCard({ approval, diff, ofApp }: Props) {
  const { api, navigation } = useServices();
  const { agentId } = use(TranscriptScope);
  const { choices, ruleScopes = [] } = approval;
  const question = sayField(approval.question, approval.questionPhrase);
  const [draft, setDraft] = useState(offeredRules(approval));
  const [editing, setEditing] = useState(false);
  const [instead, setInstead] = useState("");
  const card = useRef<HTMLFieldSetElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const answer = useMutation({
    mutationFn: ({ given }: { given: ApprovalAnswer; byKey: boolean }) =>
      api.agents.approve({ id: agentId, approvalId: approval.id, ...given }),
    onSuccess: (_, { byKey }) => byKey || ofApp || navigation.focusComposer(),
  });
  const busy = answer.isPending || answer.isSuccess;
  // "Always allow this tool" comes first, since unlike a rule it asks again when the tool changes.
  const keeping = editing || !choices.includes("always") ? draft : undefined;
  const always: ApprovalAnswer = keeping
    ? { decision: "once", ...keeping }
    : { decision: choices.includes("always") ? "always" : "chat" };
  const deny: ApprovalAnswer = { decision: "deny", instead: instead.trim() || undefined };

  function give(given: ApprovalAnswer | undefined, byKey = false) {
    if (busy || !given || !choices.includes(given.decision)) return;
    if (given.rules?.some(problemOf)) return setEditing(true);
    // The focus stays out of the composer, so that a number answers the next question too.
    if (byKey) card.current?.closest<HTMLElement>("[role=log]")?.focus({ preventScroll: true });
    answer.mutate({ given, byKey });
  }
  const choice = (given: ApprovalAnswer) => ({ busy, onChoose: () => give(given) });

  useNumberKeys(card, buttons, (number) => give([once, always, deny][number - 1], true));

  return (
    <fieldset ref={card} aria-label={question} className="card min-w-0 space-y-2.5 p-3">
      <p className="wrap-anywhere font-medium">{showHidden(question)}</p>
      <Subject approval={approval} diff={diff} />
      <div ref={buttons} className="flex flex-wrap gap-2">
        <Choice number={1} look="primary" {...choice(once)}>{t`Allow once`}</Choice>
        {choices.includes(always.decision) && (
          <div className="flex min-w-0 max-w-full">
            <Choice
              number={2}
              className={`h-auto! min-h-7.5 shrink! whitespace-normal! py-1 text-left ${draft ? "rounded-r-none" : ""}`}
              {...choice(always)}
            >
              {keeping ? (
                <RuleLabel {...keeping} />
              ) : always.decision === "always" ? (
                t`Always allow this tool`
              ) : (
                t`Allow in this chat`
              )}
            </Choice>
            {draft && (
              <Button
                aria-label={t`Change the rule, or where it holds`}
                aria-expanded={editing}
                className="-ml-px h-auto! rounded-l-none px-1.5!"
                onClick={() => setEditing(!editing)}
              >
                <ChevronDown className={`size-3.5 text-muted ${editing ? "rotate-180" : ""}`} />
              </Button>
            )}
          </div>
        )}
        {always.decision === "always" && choices.includes("chat") && (
          <Choice {...choice({ decision: "chat" })}>{t`Allow in this chat`}</Choice>
        )}
        <Choice number={3} {...choice(deny)}>{t`Deny`}</Choice>
      </div>
      {editing && draft && (
        <RuleEditor draft={draft} scopes={ruleScopes} onChange={setDraft} onEnter={() => give(always)} />
      )}
      {!ofApp && (
        <input
          aria-label={t`Or say what to do instead`}
          placeholder={t`Or say what to do instead`}
          className="control"
          maxLength={limits.instead}
          value={instead}
          onChange={(event) => setInstead(event.target.value)}
          onKeyDown={(event) =>
            event.key === "Enter" && !event.nativeEvent.isComposing && deny.instead && give(deny)
          }
        />
      )}
      {approval.scope && always.decision === "chat" && choices.includes("chat") && (
        <p className="wrap-anywhere text-muted text-xs">{t`Allowing in this chat covers ${sayField(approval.scope, approval.scopePhrase)}.`}</p>
      )}
      <Refusal error={answer.error} />
    </fieldset>
  );
}

function offeredRules({ rules, ruleScopes = [] }: Approval): RuleDraft | undefined {
  const scope = ruleScopes.includes("project") ? "project" : ruleScopes[0];
  return rules?.length && scope ? { rules, scope } : undefined;
}

function Subject({ approval, diff }: { approval: Approval; diff?: FileDiff }) {
  const { detail, parts, toolChange } = approval;
  return (
    <>
      {detail && (
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-subtle px-3 py-2 text-xs leading-5">
          {commandPieces(detail, parts).map(({ text, muted }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: pieces never move
            <span key={index} className={muted ? "text-muted" : undefined}>
              {showHidden(text)}
            </span>
          ))}
        </pre>
      )}
      {diff && <Diff diff={diff} />}
      {toolChange && (
        <>
          <p className="text-warn">{t`This tool has changed since you allowed it.`}</p>
          <Diff diff={toolChange} />
        </>
      )}
    </>
  );
}

/** Its number is drawn by the style sheet, and so is no part of its name. */
function Choice({
  number,
  onChoose,
  className = "",
  children,
  ...button
}: ComponentProps<typeof Button> & { number?: number; onChoose(): void }) {
  return (
    <Button
      aria-keyshortcuts={number?.toString()}
      className={className}
      // The second half of a double click may land on the next question.
      onClick={(event) => event.detail < 2 && onChoose()}
      {...button}
    >
      {children}
      {number && (
        <span
          aria-hidden
          data-key={number}
          className="font-normal opacity-65 after:content-[attr(data-key)]"
        />
      )}
    </Button>
  );
}

function RuleLabel({ rules, scope }: RuleDraft) {
  const patterns = shortRules(rules);
  const code = "wrap-anywhere px-0.5 font-normal text-xs";
  return (
    <span>
      {scope === "chat" && (
        <Trans>
          Always allow <code className={code}>{patterns}</code> in this chat
        </Trans>
      )}
      {scope === "project" && (
        <Trans>
          Always allow <code className={code}>{patterns}</code> in this project
        </Trans>
      )}
      {scope === "everywhere" && (
        <Trans>
          Always allow <code className={code}>{patterns}</code> everywhere
        </Trans>
      )}
    </span>
  );
}
