import { cleanup, configure } from "@testing-library/react";
import { toast } from "sonner";
import { afterEach, vi } from "vitest";

configure({ asyncUtilTimeout: 20_000 });

afterEach(() => {
  toast.dismiss();
  cleanup();
  localStorage.clear();
  history.replaceState(null, "", "/");
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

// jsdom lays nothing out, so it lacks these.
class Observer {
  observe() {}
  unobserve() {}
  disconnect() {}
}
/** Whatever is watched is in view. */
class InView extends Observer {
  readonly #report: (entries: { isIntersecting: boolean }[]) => void;
  constructor(report: (entries: { isIntersecting: boolean }[]) => void) {
    super();
    this.#report = report;
  }
  override observe() {
    this.#report([{ isIntersecting: true }]);
  }
}
Object.assign(globalThis, { IntersectionObserver: InView, ResizeObserver: Observer });
Element.prototype.scrollIntoView = () => {};
Element.prototype.scrollTo = () => {};
Element.prototype.setPointerCapture = () => {};
Range.prototype.getClientRects = () => document.body.getClientRects();
Range.prototype.getBoundingClientRect = () => document.body.getBoundingClientRect();
document.elementFromPoint = () => null;
window.scrollBy = () => {};
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), {
    media,
    matches: false,
    onchange: null,
    addListener() {},
    removeListener() {},
  });
