import { ServerScope } from "./servers.ts";

/** A server named in a message. With or without a scope, it means the one server of that name. */
export interface Chip {
  name: string;
  scope?: ServerScope;
}

/** A chip's `text` is exactly what was written, so that joining every piece gives the message back. */
export type Piece = { type: "text"; text: string } | ({ type: "chip"; text: string } & Chip);

/** A bare name cannot end in a dot or a dash, which are then the sentence's. */
const bareName = String.raw`[\p{L}\p{M}\p{N}_.-]*[\p{L}\p{M}\p{N}_]`;
const quotedName = String.raw`"(?:[^"\\\u0000-\u001f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})+"`;
const chipPattern = new RegExp(
  String.raw`(?<![A-Za-z0-9_./\\-])@mcp/(?:(${ServerScope.options.join("|")}):)?(${bareName}|${quotedName})`,
  "gu",
);
const wholeBareName = new RegExp(`^${bareName}$`, "u");

/** Whoever writes this next to other text must keep a space, or punctuation, on both sides. */
export function chipText({ name, scope }: Chip): string {
  return `@mcp/${scope ? `${scope}:` : ""}${wholeBareName.test(name) ? name : JSON.stringify(name)}`;
}

/** The one parser for drafts and sent messages. */
export function parseChips(message: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: text, 1: scope, 2: name = "", index } of message.matchAll(chipPattern)) {
    if (index > end) pieces.push({ type: "text", text: message.slice(end, index) });
    const chip = {
      name: name.startsWith('"') ? JSON.parse(name) : name,
      scope: ServerScope.safeParse(scope).data,
    };
    pieces.push({ type: "chip", text, ...chip });
    end = index + text.length;
  }
  if (end < message.length) pieces.push({ type: "text", text: message.slice(end) });
  return pieces;
}

const contextLine =
  /^MCP context: Use the configured MCP servers? ".*" when relevant to this request\.[ \t\r]*$/;

/** Parts a sent message into what the person wrote and the line that the host added. */
export function splitContext(message: string): { text: string; context?: string } {
  const lines = message.split("\n");
  const context = lines.findLast((line) => contextLine.test(line));
  if (!context) return { text: message };
  const text = lines.filter((line) => !contextLine.test(line)).join("\n");
  return { text: text.trimEnd(), context: context.trimEnd() };
}

/** The message with one line for its chips whose servers are `usable`, in place of any line that it had. */
export function withContext(message: string, usable: (name: string) => boolean): string {
  const { text } = splitContext(message);
  const names = new Set(parseChips(text).flatMap((piece) => (piece.type === "chip" ? piece.name : [])));
  const quoted = [...names].filter(usable).map(quote);
  if (quoted.length === 0) return text;
  const servers = `${quoted.length === 1 ? "server" : "servers"} ${quoted.join(", ")}`;
  return `${text.trimEnd()}\n\nMCP context: Use the configured MCP ${servers} when relevant to this request.`;
}

/** JSON leaves these two as they are, and a pattern's dot takes them for line ends. */
const quote = (name: string) =>
  JSON.stringify(name).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
