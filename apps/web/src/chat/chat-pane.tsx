import { t } from "@lingui/core/macro";
import { isNotFound, watchTranscript } from "@patchbay/client";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { Composer } from "../composer/composer.tsx";
import { usePresets } from "../servers/queries.ts";
import { agentChat, draftChat } from "../state/chat.ts";
import { useEngineDeclaration } from "../state/engine-declaration.ts";
import { useSettings } from "../state/queries.ts";
import { useServices } from "../state/services.ts";
import { useObservable, useSelected } from "../state/use-observable.ts";
import { useWorkspace } from "../state/use-workspace.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Failed } from "../ui/states.tsx";
import {
  BringBack,
  ChangesPanel,
  FailedJobs,
  Header,
  MissingFolder,
  SetUpBanner,
  ShipButton,
  TerminalDrawer,
  TranscriptView,
  Welcome,
} from "./later-parts.tsx";

export function ChatPane() {
  const id = useObservable(useServices().navigation.chat);
  return (
    <main className="flex min-w-0 flex-1 flex-col">
      {id ? <AgentPane key={id} id={id} /> : <DraftPane />}
    </main>
  );
}

function DraftPane() {
  const services = useServices();
  const choices = useObservable(services.drafts.chat);
  const workspace = useWorkspace();
  // Once shown, the folder is settled: a chat started elsewhere must not move a draft that is being written.
  useEffect(() => {
    if (workspace && !choices.workspace) services.drafts.changeChat({ workspace });
  }, [services, workspace, choices.workspace]);
  const chosen = useSelected(services.drafts.selections, () => services.drafts.selections.of(workspace));
  const defaultModel = useSettings().data?.model;
  const presets = usePresets();
  const chat = draftChat(
    services,
    { ...choices, ...chosen, workspace, model: choices.model ?? defaultModel },
    presets,
  );
  return (
    <>
      <Header title={t`New chat`} workspace={workspace} />
      <div className="flex min-h-0 flex-1 overflow-y-auto">
        <Welcome workspace={workspace} />
      </div>
      <Composer chat={chat} draft={services.drafts.text()} />
    </>
  );
}

function AgentPane({ id }: { id: string }) {
  const services = useServices();
  const { api, agents, connection, drafts, navigation, reviews, forgetAgent } = services;
  const agent = useSelected(agents, (all) => all.get(id));
  const engine = useEngineDeclaration(agent?.engine);
  const status = useObservable(connection.status);
  const changes = useObservable(navigation.changes);
  const wide = [useObservable(reviews.split), useObservable(reviews.tree)].includes(true);
  const columns = wide
    ? "min-[1100px]:grid-cols-[minmax(0,1fr)_min(70%,100%-26rem)]"
    : "min-[1100px]:grid-cols-2";
  const watch = useMemo(() => watchTranscript(connection, id), [connection, id]);
  useEffect(() => watch.start(), [watch]);
  // The selected chat may be older than the pages that the sidebar has read.
  const read = useQuery({
    queryKey: ["agent", id, status],
    queryFn: () =>
      api.agents
        .get({ id })
        .then((answer) => agents.receive(answer.agent))
        .then(() => null),
    enabled: !agent,
  });
  useEffect(() => {
    if (isNotFound(read.error)) forgetAgent(id);
  }, [read.error, forgetAgent, id]);

  return (
    <>
      <Header title={agent?.title ?? ""} workspace={agent?.workspace} agent={agent} />
      <div
        className={`relative grid min-h-0 flex-1 grid-cols-1 grid-rows-[minmax(0,1fr)_auto] ${changes ? columns : ""}`}
      >
        {/* In a narrow window the panel lies over the chat. In a wide one, the terminal goes under the panel. */}
        <div
          className={`col-start-1 row-start-1 flex min-h-0 min-w-0 flex-col ${changes ? "max-[1100px]:invisible min-[1100px]:row-end-3 min-[1100px]:border-r" : ""}`}
        >
          <div className="flex min-h-0 flex-1 flex-col">
            {agent ? (
              <Boundary failure={t`The transcript could not be shown.`}>
                <TranscriptView id={id} workspace={agent.workspace} status={agent.status} watch={watch} />
              </Boundary>
            ) : (
              read.error && (
                <div className="column">
                  <Failed what={t`Could not read this chat.`} error={read.error} retry={read.refetch} />
                </div>
              )
            )}
          </div>
          {agent && <MissingFolder agent={agent} />}
          {agent && <FailedJobs agent={agent} />}
          {agent && <SetUpBanner agent={agent} />}
          <Composer chat={agent && agentChat(services, agent, engine)} draft={drafts.text(id)} />
        </div>
        {changes && (
          <Boundary failure={t`The changes could not be shown.`}>
            <ChangesPanel
              id={id}
              watch={watch}
              messageId={changes.messageId}
              actions={
                agent && (
                  <>
                    <BringBack agent={agent} />
                    <ShipButton agent={agent} />
                  </>
                )
              }
            />
          </Boundary>
        )}
        <TerminalDrawer id={id} watch={watch} />
      </div>
    </>
  );
}
