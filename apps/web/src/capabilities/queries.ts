import type { Selection } from "@patchbay/contract";
import { useQuery } from "@tanstack/react-query";
import { useServices } from "../state/services.ts";
import { useObservable } from "../state/use-observable.ts";
import { useWhere } from "../state/use-workspace.ts";

/** All that the selected chat can switch. Whether each is on is for the chat's selection to say, which is newer. */
export function useCapabilities() {
  const { api, navigation } = useServices();
  const where = useWhere();
  const agentId = useObservable(navigation.chat) ?? undefined;
  return useQuery({
    queryKey: ["capabilities", "list", where, agentId],
    queryFn: () => api.capabilities({ ...where, agentId }),
  });
}

/** What each switch saves with the others as they now stand, by capability id. Until it is read, a row has its own figure. */
export function useSavings(selection: Selection, wanted: boolean) {
  const { api, navigation } = useServices();
  const where = useWhere();
  const agentId = useObservable(navigation.chat) ?? undefined;
  const place = JSON.stringify([where, agentId]);
  return useQuery({
    queryKey: ["servers", "savings", place, selection],
    async queryFn() {
      const { capabilities } = await api.capabilities({ ...where, agentId, selection });
      return new Map(capabilities.map(({ id, tokens }) => [id, tokens]));
    },
    enabled: wanted,
    gcTime: 0,
    placeholderData: (previous, query) => (query?.queryKey[2] === place ? previous : undefined),
  }).data;
}
