/** Reads what a link carried and removes it, so that a reload does not apply it again. */
export function takeFromAddress({ location, history }: Pick<Window, "location" | "history">) {
  const code = new URLSearchParams(location.hash.slice(1)).get("code") ?? undefined;
  const workspace = new URLSearchParams(location.search).get("workspace") ?? undefined;
  if (code || workspace) history.replaceState(null, "", location.pathname);
  return { code, workspace };
}
