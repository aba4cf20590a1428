import {
  type Server,
  type ServerDetail,
  type ServerList,
  type ServerState,
  sourceLabels,
} from "@patchbay/contract";

const states: Record<ServerState, string> = {
  connected: "Connected",
  unchecked: "Not checked yet",
  starting: "Starting",
  "not-connected": "Not connected",
  expired: "Sign-in expired",
  untrusted: "Untrusted",
  unavailable: "Not available",
  error: "Error",
};

function status({ state, toolCount, reason, installed, origin }: Server): string {
  const tools =
    state === "connected" && toolCount !== undefined && `${toolCount} tool${toolCount === 1 ? "" : "s"}`;
  return [states[state], tools, reason, !installed && "not installed", origin && originText(origin)]
    .filter(Boolean)
    .join(" · ");
}

function originText({ source, scope }: NonNullable<Server["origin"]>): string {
  return `${sourceLabels[source]}, ${scope}`;
}

/** One line a row, whatever its cells hold, with all but the last column padded. */
export function columns(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\r?\n/g, "\\n")));
  const widths = (cells[0] ?? []).map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  return cells
    .map((row) =>
      row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export function serverTable(servers: Server[]): string {
  return columns(servers.map((server) => [server.id, status(server)])) || "No MCP servers.";
}

/** What the person can do about the servers that no chat is using. */
export function hints({ servers, elsewhere = [] }: ServerList): string[] {
  const untrusted = servers.some(({ state }) => state === "untrusted");
  return [
    ...(untrusted ? ["To read and trust a repository's server: patchbay mcp trust <name>"] : []),
    ...[...Map.groupBy(elsewhere, ({ source }) => source)].map(
      ([source, found]) =>
        `${sourceLabels[source]} defines ${found.map(({ name }) => name).join(", ")}. To use them: patchbay mcp import ${source}`,
    ),
  ];
}

export function serverPage(server: ServerDetail): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", `${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `${server.label}: ${status(server)}`,
    ...(server.file ? [`Defined in ${server.file}`] : []),
    ...(server.protocolVersion ? [`Protocol ${server.protocolVersion}`] : []),
    ...section(
      "Shadowed",
      (server.shadowed ?? []).map(
        (each) => `${each.file} (${originText(each)}${each.trust ? ", untrusted" : ""})`,
      ),
    ),
    ...section(
      "Tools",
      server.tools.map(({ name, skipped }) => (skipped ? `${name} (skipped: ${skipped})` : name)),
    ),
    ...section(
      "Resources",
      server.resources.map((resource) => resource.uri),
    ),
    ...section(
      "Prompts",
      server.prompts.map((prompt) => prompt.name),
    ),
    ...section("Log", server.log),
  ].join("\n");
}
