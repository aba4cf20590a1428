import { agentRoutes } from "./agents.ts";
import { appRoutes } from "./apps.ts";
import { routes } from "./base.ts";
import { capabilitiesRoute } from "./capabilities.ts";
import { changeRoutes } from "./changes.ts";
import { editorRoutes } from "./editors.ts";
import { engineRoutes } from "./engines.ts";
import { fileRoutes } from "./files.ts";
import { hostingRoutes } from "./hosting.ts";
import { presetRoutes } from "./presets.ts";
import { registryRoutes } from "./registry.ts";
import { removedRoutes } from "./removed.ts";
import { ruleRoutes } from "./rules.ts";
import { savedRoutes } from "./saved.ts";
import { integrationRoutes, serverRoutes, sourceRoutes } from "./servers.ts";
import { providerRoutes, settingsRoutes } from "./settings.ts";
import { setupRoutes } from "./setup.ts";
import { shipRoutes } from "./ship.ts";
import { terminalRoutes } from "./terminals.ts";
import { worktreeRoutes } from "./worktrees.ts";

/** Served over a MessagePort, a WebSocket and HTTP alike. */
export const router = routes.router({
  agents: agentRoutes,
  apps: appRoutes,
  capabilities: capabilitiesRoute,
  changes: changeRoutes,
  worktrees: worktreeRoutes,
  removed: removedRoutes,
  saved: savedRoutes,
  editors: editorRoutes,
  engines: engineRoutes,
  presets: presetRoutes,
  rules: ruleRoutes,
  setup: setupRoutes,
  ship: shipRoutes,
  sources: sourceRoutes,
  servers: serverRoutes,
  integrations: integrationRoutes,
  registry: registryRoutes,
  settings: settingsRoutes,
  providers: providerRoutes,
  terminals: terminalRoutes,
  ...fileRoutes,
  ...hostingRoutes,
  events: routes.events.handler(({ context, signal }) =>
    context.account.events.follow([{ type: "ready" }], signal),
  ),
  browserLink: routes.browserLink.handler(({ context }) => ({ url: context.browserLink() })),
});
