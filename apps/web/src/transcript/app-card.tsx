import { plural, t } from "@lingui/core/macro";
import type { AppPage, CallApp } from "@patchbay/contract";
import { useQuery } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { type ComponentProps, use, useEffect, useId, useRef, useState } from "react";
import { sayField } from "../i18n/say.ts";
import { useServices } from "../state/services.ts";
import { useSelected } from "../state/use-observable.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { AppFrame } from "./app-frame.tsx";
import { TranscriptScope } from "./scope.ts";

const mostRemembered = 1000;

interface Props {
  itemId: string;
  app: CallApp;
  /** Its label. */
  server: string;
}

/** The interface with which a server shows a call. Its page is not read until it is in view, nor while it is off. */
export function AppCard({ itemId, app, server }: Props) {
  const { api, agents, desktop } = useServices();
  const { agentId: id } = use(TranscriptScope);
  const [card, seen] = useSeen();
  const [loads, setLoads] = useState(0);
  const switches = useSelected(agents, (all) =>
    JSON.stringify([all.get(id)?.revision, all.get(id)?.selection]),
  );
  const state = useQuery({
    queryKey: ["servers", "app", id, itemId, switches],
    queryFn: () => api.apps.state({ id, itemId }),
    placeholderData: (before) => before,
    enabled: seen,
    gcTime: 0,
  });
  const off = sayField(state.data?.off, state.data?.offPhrase);
  const page = useQuery({
    queryKey: ["app-page", useId(), loads],
    queryFn: ({ signal }) =>
      api.apps.open({ id, itemId, openedAt: desktop ? undefined : location.origin }, { signal }),
    enabled: state.isSuccess && !off && app.result !== undefined,
    gcTime: 0,
  });
  const reload = () => {
    setLoads(loads + 1);
    void state.refetch();
  };
  const title = t`App from ${server}`;
  const sum = (fate: "made" | "refused") => app.calls?.reduce((all, each) => all + each[fate], 0) ?? 0;
  const [made, refused] = [sum("made"), sum("refused")];
  const error = state.error ?? page.error;

  return (
    <section ref={card} aria-label={title} aria-live="off" className="card overflow-clip">
      <div className="flex h-8 items-center gap-3 border-b pr-1 pl-3 text-muted text-xs">
        <span className="mr-auto truncate">{title}</span>
        {made > 0 && <span className="shrink-0">{plural(made, { one: "# call", other: "# calls" })}</span>}
        {refused > 0 && <span className="shrink-0 text-warn">{t`${refused} refused`}</span>}
        <IconButton label={t`Reload`} className="size-6!" disabled={Boolean(off)} onClick={reload}>
          <RotateCw className="size-3.5" />
        </IconButton>
      </div>
      {off && (
        <p role="status" className="wrap-anywhere px-3 py-2 text-warn not-last:border-b">
          {off}
        </p>
      )}
      {page.data ? (
        <Consented key={loads} {...page.data} itemId={itemId} app={app} title={title} />
      ) : off ? null : !app.result ? (
        <Empty>{t`The result is too large for its app.`}</Empty>
      ) : error ? (
        <Failed what={t`Could not open the app.`} error={error} retry={reload} />
      ) : (
        <Loading>{t`Opening the app…`}</Loading>
      )}
    </section>
  );
}

function useSeen() {
  const element = useRef<HTMLElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || !element.current) return;
    const observer = new IntersectionObserver((entries) =>
      setSeen(entries.some((each) => each.isIntersecting)),
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [seen]);
  return [element, seen] as const;
}

/** The page, once the person has had their say on the addresses that it declares. */
function Consented({ toAsk, domains, ...frame }: AppPage & ComponentProps<typeof AppFrame>) {
  const { appDomains } = useServices();
  const { agentId } = use(TranscriptScope);
  const keyOf = (domain: string) => `${agentId} ${frame.app.identity} ${domain}`;
  const [unanswered] = useState(() => toAsk.filter((domain) => !appDomains.get().includes(keyOf(domain))));
  const [withheld, setWithheld] = useState(unanswered.length > 0 ? undefined : unanswered);
  if (withheld) {
    const given = Object.entries(domains).map(([kind, all]) => [
      kind,
      all.filter((each) => !withheld.includes(each)),
    ]);
    return <AppFrame {...frame} domains={Object.fromEntries(given)} />;
  }
  function allow() {
    appDomains.set([...appDomains.get(), ...unanswered.map(keyOf)].slice(-mostRemembered));
    setWithheld([]);
  }
  const question = t`Let this app connect to these addresses?`;
  return (
    <fieldset aria-label={question} className="min-w-0 space-y-2.5 p-3">
      <p className="font-medium">{question}</p>
      <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-subtle px-3 py-2 text-xs leading-5">
        {unanswered.join("\n")}
      </pre>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" onClick={allow}>{t`Allow in this chat`}</Button>
        <Button onClick={() => setWithheld(unanswered)}>{t`Deny`}</Button>
      </div>
    </fieldset>
  );
}
