import type { Server, ServerDetail, ServerState } from "@patchbay/contract";

const states: Record<ServerState, string> = {
  connected: "Connected",
  unchecked: "Not checked yet",
  starting: "Starting",
  "not-connected": "Not connected",
  expired: "Sign-in expired",
  unavailable: "Not available",
  error: "Error",
};

function status({ state, toolCount, reason, installed }: Server): string {
  const tools =
    state === "connected" && toolCount !== undefined && `${toolCount} tool${toolCount === 1 ? "" : "s"}`;
  return [states[state], tools, reason, !installed && "not installed"].filter(Boolean).join(" · ");
}

export function serverTable(servers: Server[]): string {
  const width = Math.max(0, ...servers.map((server) => server.id.length));
  return (
    servers.map((server) => `${server.id.padEnd(width)}  ${status(server)}`).join("\n") || "No MCP servers."
  );
}

export function serverPage(server: ServerDetail): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", `${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `${server.label}: ${status(server)}`,
    ...(server.file ? [`Defined in ${server.file}`] : []),
    ...(server.protocolVersion ? [`Protocol ${server.protocolVersion}`] : []),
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
