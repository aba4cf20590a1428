import { useEffect } from "react";

/** Safari ends a composition before it reports the key that ended it, which then has only this code. */
const IME_KEY_CODE = 229;

/** Enter and Escape belong to the input method while it composes. Stopping them here covers every field. */
export function useImeGuard() {
  useEffect(() => {
    function guard(event: KeyboardEvent) {
      const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
      if (composing && (event.key === "Enter" || event.key === "Escape")) event.stopPropagation();
    }
    window.addEventListener("keydown", guard, true);
    return () => window.removeEventListener("keydown", guard, true);
  }, []);
}
