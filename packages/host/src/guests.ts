import { PatchbayError, phrase } from "@patchbay/contract";

/** The owner's account, and the desktop's only one. */
export const localAccount = "local";

/**
 * The routes, and whole groups of routes, that every account may use. The rest change what all accounts share, and
 * are the owner's, as a new route is until it is listed here.
 */
const forEveryAccount = new Set([
  ...[
    "agents",
    "apps",
    "capabilities",
    "changes",
    "removed",
    "saved",
    "presets",
    "rules",
    "attachments",
    "folder",
    "files",
    "transcribe",
    "events",
    "browserLink",
  ],
  ...[
    "servers.list",
    "servers.get",
    "servers.check",
    "servers.askAgain",
    "servers.trust",
    "servers.distrust",
  ],
  ...["servers.signIn", "servers.cancelSignIn", "servers.setToken", "servers.signOut"],
  ...["servers.addSignIn", "servers.removeSignIn"],
  // A merge commits in the owner's name.
  ...["branches", "setUp", "preview", "apply", "handOver"].map((name) => `worktrees.${name}`),
  ...[
    "integrations.list",
    "sources.list",
    "setup.list",
    "setup.trustables",
    "setup.trust",
    "settings.get",
    "providers.models",
    "engines.list",
    "engines.check",
  ],
]);

export const isOwner = (account: string) => account === localAccount;

export function requireAllowed(account: string, route: readonly string[]): void {
  if (isOwner(account) || forEveryAccount.has(route[0] ?? "") || forEveryAccount.has(route.join("."))) return;
  throw new PatchbayError(
    "FORBIDDEN",
    phrase("This concerns every account on the host, so only its owner can do it."),
  );
}
