import { useEffect } from "react";
import { type Topic, useServices } from "./services.ts";

/**
 * For what the person can change in another program, which no host event announces.
 * A query's `refetchOnWindowFocus` acts only when a hidden window is shown, and this one may have stayed in view.
 */
export function useReadOnFocus(topic: Topic) {
  const { readAgain } = useServices();
  useEffect(() => {
    const read = () => void readAgain(topic);
    window.addEventListener("focus", read);
    return () => window.removeEventListener("focus", read);
  }, [readAgain, topic]);
}
