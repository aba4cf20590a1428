/** A page that nobody can see is never painted. */
const longestWaitMs = 500;

/** Resolves once the frame that follows an element's arrival in `root` has been painted. */
export function firstPaint(root: Element): Promise<void> {
  return new Promise((resolve) => {
    const look = () => (root.firstChild ? setTimeout(resolve) : requestAnimationFrame(look));
    requestAnimationFrame(look);
    setTimeout(resolve, document.hidden ? 0 : longestWaitMs);
  });
}
