import { flushSync } from "react-dom";

/** A page may focus its first field as it opens. One that goes on doing so is after the keys. */
const mostTakings = 3;
const awayEveryMs = 250;

const isField = (target: unknown): target is HTMLElement =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea"));

/**
 * Keeps `frame` from taking the focus out of a field that the person is typing in, until `signal` aborts. The window
 * cannot see a click in a frame, so the frame takes none until the pointer has been seen to move over it.
 */
export function keepFocus(frame: HTMLIFrameElement, onInsisting: () => void, signal: AbortSignal): void {
  let field: HTMLElement | undefined;
  let takings = 0;
  let timer: number | undefined;
  const on = <Type extends keyof WindowEventMap>(type: Type, heed: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, heed, { capture: true, signal });

  function guard(target: unknown): void {
    field = isField(target) ? target : undefined;
    frame.style.pointerEvents = field ? "none" : "";
  }

  function follow({ target }: PointerEvent): void {
    guard(target === frame || target === frame.parentElement ? undefined : document.activeElement);
  }

  /** While the person is in another window, nothing tells of a change of focus. */
  function takeBack(): void {
    if (signal.aborted) return;
    if (field && document.activeElement === frame) {
      // The frame has to be gone by then, or it could take the focus once more.
      if (++takings >= mostTakings) flushSync(onInsisting);
      field.focus({ preventScroll: true });
    }
    if (!document.hasFocus()) lookIn(awayEveryMs);
  }

  function lookIn(ms: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(takeBack, ms);
  }

  guard(document.activeElement);
  lookIn(0);
  on("focusin", ({ target }) => guard(target));
  on("keydown", ({ key, target }) => guard(key === "Tab" ? undefined : target));
  on("pointermove", follow);
  on("pointerdown", follow);
  // A browser ignores a change of focus while it is making one.
  on("blur", ({ target }) => target === window && lookIn(0));
}
