import { type Connection, createAgentList, createAgents, observable } from "@patchbay/client";
import type { DesktopBridge, HostEvent } from "@patchbay/contract";
import { QueryClient } from "@tanstack/react-query";
import { createContext, use } from "react";
import { z } from "zod";
import { createDrafts } from "./drafts.ts";
import { createNavigation } from "./navigation.ts";
import { createReviews } from "./reviews.ts";
import { stored } from "./stored.ts";
import { createTerminalPanel } from "./terminal-panel.ts";
import { createTheme } from "./theme.ts";

/** Everything that the app takes from outside. */
export interface Platform {
  connection: Connection;
  storage: Storage;
  desktop?: DesktopBridge;
  openLink(url: string): void;
}

/** The first element of each query's key. */
export type Topic =
  | "settings"
  | "servers"
  | "capabilities"
  | "integrations"
  | "models"
  | "local-servers"
  | "folder"
  | "changes"
  | "checks"
  | "review-comments"
  | "presets"
  | "rules"
  | "terminals"
  | "engines"
  | "editors"
  | "removed";

export type Services = ReturnType<typeof createServices>;

export function createServices(platform: Platform) {
  const { api } = platform.connection;
  const agents = createAgents(api);
  const agentList = createAgentList(api, agents);
  const drafts = createDrafts(platform.storage);
  const navigation = createNavigation(platform.storage, drafts);
  const terminalPanel = createTerminalPanel(platform.storage);
  const reviews = createReviews(platform.storage);
  const turnEnded = observable<Extract<HostEvent, { type: "turn-ended" }> | null>(null);
  const queries = new QueryClient({
    // The host is local, so the browser's idea of being offline does not apply; and it says when to read again.
    defaultOptions: {
      queries: { networkMode: "always", retry: false, staleTime: Number.POSITIVE_INFINITY },
      mutations: { networkMode: "always" },
    },
  });

  async function readAgain(...topics: Topic[]) {
    const filter = {
      predicate: ({ queryKey }: { queryKey: readonly unknown[] }) =>
        topics.some((topic) => topic === queryKey[0]),
    };
    // Invalidating alone would let a first read that is already under way pass as fresh.
    void queries.cancelQueries(filter);
    await queries.invalidateQueries(filter);
    // The host's events about the same change may have replaced these reads with their own.
    for (let waits = 0; waits < 3 && queries.isFetching(filter) > 0; waits++)
      await queries.refetchQueries({ ...filter, fetchStatus: "fetching" }, { cancelRefetch: false });
  }

  function forgetAgent(id: string) {
    agents.forget(id);
    drafts.text(id).set("");
    drafts.attachments(id).set([]);
    terminalPanel.hide(id);
    reviews.forget(id);
    if (navigation.chat.get() === id) navigation.chat.set(null);
  }

  function onEvent(event: HostEvent) {
    if (event.type === "ready") agents.reconnected();
    switch (event.type) {
      case "ready":
      case "configuration":
        void agentList.refresh();
        return void readAgain(
          "settings",
          "servers",
          "capabilities",
          "integrations",
          "models",
          "folder",
          "changes",
          "presets",
          "rules",
          "terminals",
          "engines",
          "editors",
          "removed",
        );
      case "server-status":
        return void readAgain("servers");
      case "presets":
      case "rules":
      case "terminals":
      case "engines":
        return void readAgain(event.type);
      case "agent":
        return agents.receive(event.agent);
      case "turn-ended":
        turnEnded.set(event);
        if (event.id === navigation.chat.get()) void readAgain("folder");
        return void readAgain("changes", "capabilities");
      case "agent-deleted":
        return forgetAgent(event.id);
      case "agent-restored":
        return agents.restore(event.agent);
      case "server-renamed":
        return drafts.selections.renameServer(event.from, event.to);
    }
  }

  platform.connection.follow({ open: (host, signal) => host.events(undefined, { signal }), onEvent });
  // Without this, a host that never answers would leave the list loading for ever.
  void agentList.refresh();

  return {
    ...platform,
    api,
    agents,
    agentList,
    drafts,
    terminalPanel,
    navigation,
    /** The id of the editor that was last opened. */
    editor: stored(platform.storage, "editor", z.string(), ""),
    /** The addresses that the person has let MCP Apps reach, each with its chat and server. */
    appDomains: stored(platform.storage, "app-domains", z.array(z.string()), []),
    theme: createTheme(platform.storage),
    reviews,
    queries,
    readAgain,
    forgetAgent,
    /** The latest turn to end, in any chat. */
    turnEnded,
    /** While a browser shows its stand-in for the native folder dialog, who gets the choice. */
    browsingFolders: observable<{ onChoose(path: string): void } | null>(null),
  };
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error("useServices needs an App above it.");
  return services;
}
