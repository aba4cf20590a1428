import { plural, t } from "@lingui/core/macro";
import type { ItemOf } from "@patchbay/contract";
import { sayField } from "../../i18n/say.ts";
import { useServices } from "../../state/services.ts";
import { Button } from "../../ui/button.tsx";
import { formatCost } from "../../ui/format.ts";
import { toastFailure } from "../../ui/toast.ts";

export type Opinion = ItemOf<"review">;

/** How a review stands, in a few words. */
export function Outcome({ opinion: { status, findings } }: { opinion: Opinion }) {
  const words = {
    running: t`Reviewing…`,
    done: plural(findings.length, { 0: "No findings", one: "# finding", other: "# findings" }),
    unreadable: <span className="text-warn">{t`Its answer could not be read as findings`}</span>,
    failed: <span className="text-danger">{t`Failed`}</span>,
    stopped: t`Stopped`,
  };
  return words[status];
}

/** Nothing while it runs, nor if it failed before it had used anything. */
export function costOf({ status, cost, tokens }: Opinion): string | undefined {
  if (cost !== undefined) return cost > 0 ? formatCost(cost) : undefined;
  return status === "running" || (status === "failed" && !tokens) ? undefined : t`Cost unknown`;
}

/** Why it has no findings to show, and what its word does not cover. */
export function Remarks({
  opinion: { reason, reasonPhrase, answer, leftOut, unconfined },
}: {
  opinion: Opinion;
}) {
  return (
    <>
      {reason && <p className="wrap-anywhere whitespace-pre-wrap">{sayField(reason, reasonPhrase)}</p>}
      {answer && <p className="wrap-anywhere whitespace-pre-wrap border-l pl-3">{answer}</p>}
      {leftOut && (
        <p className="text-muted text-xs">
          {plural(leftOut, {
            one: "It was not shown # file that is secret, binary or too long.",
            other: "It was not shown # files that are secret, binary or too long.",
          })}
        </p>
      )}
      {unconfined && (
        <p className="text-warn text-xs">{t`Patchbay cannot keep this engine's own servers and tools off.`}</p>
      )}
    </>
  );
}

export function StopOpinion({ chatId }: { chatId: string }) {
  const { api } = useServices();
  return (
    <Button
      look="quiet"
      aria-label={t`Stop the review`}
      onClick={() =>
        api.changes.stopOpinion({ id: chatId }).catch(toastFailure(t`Could not stop the review`))
      }
    >
      {t`Stop`}
    </Button>
  );
}
