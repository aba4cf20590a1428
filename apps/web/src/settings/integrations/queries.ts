import { useQuery } from "@tanstack/react-query";
import { useSettings } from "../../app/queries.ts";
import { useServices } from "../../app/services.ts";
import { useWorkspace } from "../../chat/use-workspace.ts";
import { toastFailure } from "../../ui/toast.ts";

export function useIntegrations() {
  const { api } = useServices();
  return useQuery({
    queryKey: ["integrations"],
    queryFn: async () => (await api.integrations.list()).integrations,
  });
}

/** A local server is shown as it is in the selected chat's folder, so that Settings and the popover agree. */
export function useServer(id: string) {
  const { api } = useServices();
  const workspace = useWorkspace();
  return useQuery({
    queryKey: ["servers", "one", id, workspace],
    queryFn: async () => (await api.servers.get({ id, workspace })).server,
    // No event announces a new line in the log.
    refetchInterval: 3000,
    gcTime: 0,
  });
}

/** Returns what follows a save: test the servers, and show where the results will appear. */
export function useAfterSaving(): (ids: string[]) => void {
  const { api, navigation, readAgain } = useServices();
  const workspace = useWorkspace();
  const off = useSettings().data?.mcpMode === "disabled";
  return (ids) => {
    for (const id of off ? [] : ids) {
      api.servers
        .check({ id, workspace })
        .then(() => readAgain("servers"), toastFailure(`Could not test ${id}`));
    }
    if (ids.length === 1 && ids[0]) navigation.openServer(ids[0]);
    else navigation.openSettings({ page: "integrations" });
  };
}
