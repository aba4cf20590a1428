import { t } from "@lingui/core/macro";
import { defaultSignInName, type Receipt, splitCapability } from "@patchbay/contract";
import { skipToken, useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { use, useEffect, useRef } from "react";
import { byKind, KindIcon, kindCount, kindLabel } from "../capabilities/kinds.tsx";
import { readOnlyWords, toolsWords } from "../servers/rows.ts";
import { useServices } from "../state/services.ts";
import { Mark } from "../ui/mark.tsx";
import { Failed } from "../ui/states.tsx";
import { TranscriptScope, useServerLookup } from "./scope.ts";

const inlineIcon = "mr-1.5 inline size-3 align-[-0.125em]";

/** What a turn called, and what it was offered. */
export function ReceiptDetails({
  receipt: { servers, calls, toolList, capabilities = [], used = [], unconfined },
}: {
  receipt: Receipt;
}) {
  const { api } = useServices();
  const { agentId } = use(TranscriptScope);
  const names = useQuery({
    queryKey: ["tool-list", agentId, toolList],
    queryFn: toolList ? () => api.agents.toolList({ id: agentId, toolList }) : skipToken,
  });
  const section = useRef<HTMLElement>(null);
  // Under the last turn it would open below the fold, and it grows once the names have come.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the names change its height
  useEffect(() => {
    const box = section.current;
    box?.scrollIntoView({ block: "nearest" });
    // One that is taller than the view is read from its line down.
    box?.previousElementSibling?.scrollIntoView({ block: "nearest" });
  }, [names.data]);
  return (
    <section
      ref={section}
      aria-label={t`Receipt`}
      className="mt-1 mb-1.5 grid scroll-mb-6 grid-cols-[auto_1fr] gap-x-4 gap-y-2 border-l pl-3 text-muted text-xs"
    >
      <h2>{t`Called`}</h2>
      <ul className="min-w-0 space-y-0.5">
        {calls.length === 0 && <li>{unconfined ? t`No server from Patchbay` : t`No tool`}</li>}
        {calls.map(({ server, tool, made, refused, notSent = 0, byApp }) => (
          <li key={`${server} ${tool} ${byApp}`} className="wrap-anywhere">
            {server && <ServerName id={server} />} <code>{tool}</code>
            {byApp && ` · ${t`by its app`}`}
            {made > 0 && ` · ${t`${made} made`}`}
            {refused > 0 && <span className="text-warn"> · {t`${refused} refused`}</span>}
            {notSent > 0 && <span className="text-warn"> · {t`${notSent} not sent`}</span>}
          </li>
        ))}
      </ul>
      {used.length > 0 && (
        <>
          <h2>{t`Used`}</h2>
          <ul className="min-w-0 space-y-0.5">
            {used.map(splitCapability).map(({ kind, name }) => (
              <li key={`${kind}:${name}`} className="wrap-anywhere text-text">
                <KindIcon kind={kind} className={inlineIcon} />
                <span className="sr-only">{kindLabel(kind)}: </span>
                {name}
              </li>
            ))}
          </ul>
        </>
      )}
      <h2>{t`Offered`}</h2>
      <ul className="min-w-0 space-y-1.5">
        {servers.length === 0 && <li>{unconfined ? t`No server from Patchbay` : t`No server`}</li>}
        {servers.map((server) => (
          <li key={server.id} className="wrap-anywhere">
            <ServerName id={server.id} /> · {terms(server).join(" · ")}
            <code className="block pl-4.5">
              {names.data?.servers.find(({ id }) => id === server.id)?.tools.join(", ")}
            </code>
          </li>
        ))}
        {byKind(capabilities.map(splitCapability)).map(([kind, parts]) => (
          <li key={kind}>
            <details className="group">
              <summary className="w-fit list-none rounded text-text">
                <KindIcon kind={kind} className={inlineIcon} />
                {kindCount(kind, parts.length)}
                <ChevronRight className="ml-1 inline size-3 align-[-0.125em] text-muted group-open:rotate-90" />
              </summary>
              <code className="wrap-anywhere block pl-4.5">{parts.map(({ name }) => name).join(", ")}</code>
            </details>
          </li>
        ))}
        {names.error && (
          <li>
            <Failed what={t`Could not read the tools' names.`} error={names.error} retry={names.refetch} />
          </li>
        )}
      </ul>
      {unconfined && (
        <p className="col-span-2">{t`The engine may also have used its own servers, tools and set-up.`}</p>
      )}
    </section>
  );
}

function ServerName({ id }: { id: string }) {
  const { label, integration } = useServerLookup()(id);
  return (
    <span className="text-text">
      <Mark brand={integration} size={inlineIcon} />
      {label}
    </span>
  );
}

const defaultLabel = t`Default`;

function terms({ tools, withheld, readOnly, signIn, cutOff }: Receipt["servers"][number]): string[] {
  return [
    toolsWords(tools, tools + (withheld ?? 0)),
    ...(readOnly ? [readOnlyWords(readOnly)] : []),
    ...(signIn ? [t`Sign-in: ${signIn === defaultSignInName ? defaultLabel : signIn}`] : []),
    ...(cutOff ? [t`Cut off`] : []),
  ];
}
