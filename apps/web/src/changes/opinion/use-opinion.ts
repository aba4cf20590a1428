import type { TranscriptWatch } from "@patchbay/client";
import { useEffect } from "react";
import { useServices } from "../../state/services.ts";
import { useSelected } from "../../state/use-observable.ts";

/** The chat's latest review. The findings of each join the comments as they arrive. */
export function useOpinion(id: string, watch: TranscriptWatch) {
  const { reviews } = useServices();
  useEffect(() => {
    function receive() {
      for (const item of watch.get().transcript.items) if (item.kind === "review") reviews.receive(id, item);
    }
    receive();
    return watch.subscribe(receive);
  }, [id, watch, reviews]);
  return useSelected(watch, ({ transcript }) => transcript.items.findLast((item) => item.kind === "review"));
}
