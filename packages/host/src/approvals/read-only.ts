import { type Access, Refusal } from "@patchbay/engine";
import type { AuthorizerPorts } from "./authorizer.ts";
import { type Landmarks, locator } from "./places.ts";
import { decide } from "./policy.ts";
import { withFacts } from "./survey.ts";

const onlyReads =
  "This worker only reads. It changes no file, and a command or a server's tool runs only if it plainly does no more, " +
  "as ls, rg and git diff do. Describe the change instead of making it.";

/**
 * Throws for whatever the plan level would refuse. It comes before the chat's own decision and does not replace it,
 * since that level lets some calls go unasked that others ask about.
 */
export function readOnlyGuard({ rules, git }: Pick<AuthorizerPorts, "rules" | "git">, landmarks: Landmarks) {
  return async (access: Access): Promise<void> => {
    const standing = { ...(await rules.refresh()), permission: "plan" as const };
    const verdict = decide(
      standing,
      await withFacts(access, standing, { ...git, locator: () => locator(landmarks) }),
    );
    if (verdict.verdict === "refuse") throw new Refusal(verdict.by ? verdict.reason : onlyReads);
  };
}
