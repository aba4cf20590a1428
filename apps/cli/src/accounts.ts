import { withHost } from "./connect.ts";
import { print, printJson, progress } from "./terminal.ts";

export function addAccount(name: string): Promise<void> {
  return withHost(async ({ api }) => {
    const { token } = await api.accounts.add({ name });
    progress(
      `Added ${name}. An account has its own chats, and shares this machine's files and shell.\n` +
        "This is its token, for the app's page or the HTTP API. It is not shown again:",
    );
    print(token);
  });
}

export function listAccounts({ json }: { json?: boolean }): Promise<void> {
  return withHost(async ({ api }) => {
    const { accounts } = await api.accounts.list();
    if (json) return printJson({ accounts });
    const width = Math.max(...accounts.map(({ name }) => name.length));
    for (const { name, access, createdAt } of accounts)
      print(`${name.padEnd(width)}  ${access.padEnd(7)}  ${createdAt.slice(0, 10)}`);
  });
}

export function revokeAccount(name: string): Promise<void> {
  return withHost(async ({ api }) => {
    await api.accounts.revoke({ name });
    progress(`Revoked ${name}'s token. Its chats stay, and adding the account again gives it a new one.`);
  });
}
