import type { ServerDetail } from "@patchbay/contract";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useServices } from "../../app/services.ts";
import { useWorkspace } from "../../chat/use-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { WebLink, webAddress } from "../../ui/links.tsx";
import { Refusal, Spinner } from "../../ui/states.tsx";
import { Section } from "../page.tsx";
import { useChange } from "../use-change.ts";
import { useTest } from "./queries.ts";

function standing({ state, credential, label, reason }: ServerDetail): string {
  if (state === "expired") return `Your sign-in to ${label} has expired. Connect again to use it.`;
  if (state === "connected" && reason) return `Connect again to give ${label} the access that it asks for.`;
  if (credential)
    return credential === "oauth" ? `You are signed in to ${label}.` : "A token is stored for this server.";
  return state === "not-connected"
    ? `Connect ${label} to use it in your chats.`
    : "This server has not asked for a sign-in.";
}

export function SignIn({ server }: { server: ServerDetail }) {
  const { signInMethods, credential, state } = server;
  if (state === "untrusted" || (!credential && (signInMethods.length === 0 || state === "unavailable")))
    return null;
  return (
    <Section title="Sign-in">
      <div className="card p-3">
        <SignInControls server={server} />
      </div>
    </Section>
  );
}

/** `atOnce` is for someone who has already pressed Connect elsewhere. */
export function SignInControls({ server, atOnce }: { server: ServerDetail; atOnce?: boolean }) {
  const { api, openLink } = useServices();
  const workspace = useWorkspace();
  const test = useTest();
  const { id, signInMethods, credential, signingIn, state } = server;
  const [token, setToken] = useState<string>();
  const install = async () => server.installed || api.integrations.install({ id });

  const signIn = useChange(async () => {
    await install();
    const { url } = await api.servers.signIn({ id, workspace });
    if (url && !webAddress(url))
      throw new Error("The server's sign-in page is not an http or https address, so it was not opened.");
    if (url) openLink(url);
    return url;
  });
  const saveToken = useChange(async () => {
    await install();
    await api.servers.setToken({ id, workspace, token: token ?? "" });
    setToken(undefined);
    test(id);
  });
  const cancel = useChange(() => api.servers.cancelSignIn({ id, workspace }));
  const signOut = useChange(() => api.servers.signOut({ id, workspace }));

  const begun = useRef(false);
  const begin = useEffectEvent(() => {
    if (atOnce && !begun.current && !signingIn && signInMethods[0] === "oauth") signIn.mutate();
    begun.current = true;
  });
  useEffect(() => begin(), []);

  const needed =
    state === "not-connected" || state === "expired" || (state === "connected" && Boolean(server.reason));
  const tokenFirst = needed && signInMethods[0] === "token";

  return (
    <div className="space-y-3">
      {signingIn ? (
        <div className="flex items-center gap-2">
          <Spinner />
          <p role="status" className="flex-1">
            Finish signing in with your browser.{" "}
            {signIn.data && <WebLink href={signIn.data}>Open the page again</WebLink>}
          </p>
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel sign-in
          </Button>
        </div>
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          <p className="min-w-48 flex-1">{standing(server)}</p>
          {signInMethods.includes("token") &&
            !tokenFirst &&
            token === undefined &&
            credential !== "oauth" && (
              <Button look="quiet" onClick={() => setToken("")}>
                {credential ? "Replace token" : "Use a token"}
              </Button>
            )}
          {credential && (
            <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
              Disconnect
            </Button>
          )}
          {signInMethods.includes("oauth") && (needed || !credential) && (
            <Button
              look={needed && !tokenFirst ? "primary" : "secondary"}
              busy={signIn.isPending}
              onClick={() => signIn.mutate()}
            >
              Connect
            </Button>
          )}
        </div>
      )}
      {!signingIn && (tokenFirst || token !== undefined) && (
        <Form onSubmit={saveToken.mutate}>
          <TextField
            label="Token"
            type="password"
            autoFocus={atOnce || !tokenFirst}
            hint="Sent as a bearer token. It is kept with your API keys, not in mcp.json."
            value={token ?? ""}
            onChange={setToken}
          />
          <Button look="primary" type="submit" disabled={!token?.trim()} busy={saveToken.isPending}>
            Save token
          </Button>
        </Form>
      )}
      <Refusal
        error={[signIn, saveToken, cancel, signOut].sort((a, b) => b.submittedAt - a.submittedAt)[0]?.error}
      />
    </div>
  );
}
