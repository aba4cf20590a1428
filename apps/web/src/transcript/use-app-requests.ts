import { type AppRequest, type Approval, limits } from "@patchbay/contract";
import { use, useRef, useState } from "react";
import { useServices } from "../state/services.ts";
import { TranscriptScope } from "./scope.ts";

/** An app that polls goes on calling while a question waits. */
const mostAtOnce = 32;

/** Takes an app's requests to the host, and holds the question that one of them waits on. */
export function useAppRequests(itemId: string) {
  const { api } = useServices();
  const { agentId: id } = use(TranscriptScope);
  const [approval, setApproval] = useState<Approval>();
  const underway = useRef(0);

  async function request(wanted: AppRequest, signal: AbortSignal): Promise<unknown> {
    if (underway.current >= mostAtOnce) throw new Error(`${mostAtOnce} calls are under way already.`);
    if (new Blob([JSON.stringify(wanted)]).size > limits.appData) throw new Error("The call is too large.");
    let asked: Approval | undefined;
    const dropQuestion = () => setApproval((shown) => (shown === asked ? undefined : shown));
    underway.current++;
    try {
      for await (const event of await api.apps.call({ id, itemId, request: wanted }, { signal })) {
        if (event.type === "result") return event.result;
        if (event.type === "failure") throw new Error(event.message);
        if (event.type === "answered") dropQuestion();
        else {
          asked = event.approval;
          setApproval(asked);
        }
      }
      throw new Error("The call was cut short.");
    } finally {
      underway.current--;
      dropQuestion();
    }
  }

  return { request, approval };
}
