import type { SyntaxNode } from "unbash";

/**
 * The same command, in words that bash 3.2 can read. That finds the end of a `$(…)` by counting quotes and brackets, even
 * in a here-document, so an apostrophe in `git commit -m "$(cat <<'EOF' …)"` is a syntax error. `eval` reads it properly.
 */
export async function forOldBash(command: string): Promise<string> {
  if (!/\$\(.*<</s.test(command)) return command;
  const { parse, forEachChild } = await import("unbash");

  function hasHereDocument(node: SyntaxNode): boolean {
    let found = node.type === "HereDoc";
    forEachChild(node, (child) => {
      found ||= hasHereDocument(child);
    });
    return found;
  }

  function reworded(text: string): string {
    const script = parse(text);
    if (script.errors?.length) return text;
    const spans: { pos: number; end: number }[] = [];
    function visit(node: SyntaxNode): void {
      if (node.type !== "CommandExpansion") forEachChild(node, visit);
      else if (text.startsWith("$(", node.pos) && !node.script?.errors?.length && hasHereDocument(node))
        spans.push({ pos: node.pos + 2, end: node.end - 1 });
    }
    visit(script);
    return spans
      .sort((a, b) => b.pos - a.pos)
      .reduce((whole, { pos, end }) => {
        const inner = reworded(text.slice(pos, end)).replaceAll("'", "'\\''");
        return `${whole.slice(0, pos)}eval '${inner}'${whole.slice(end)}`;
      }, text);
  }
  return reworded(command);
}
