import { skipToken, useQuery } from "@tanstack/react-query";
import { useServices } from "./services.ts";

export function useSettings() {
  const { api } = useServices();
  return useQuery({ queryKey: ["settings"], queryFn: () => api.settings.get() });
}

/** No event announces a change of branch, so a folder is read again whenever the window is shown. */
export function useFolder(path: string | undefined) {
  const { api } = useServices();
  return useQuery({
    queryKey: ["folder", path],
    queryFn: path ? () => api.folder({ path }) : skipToken,
    staleTime: 0,
    // The header has it read again.
    refetchOnWindowFocus: false,
  });
}
