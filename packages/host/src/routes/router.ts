import { describeFolder } from "../folders.ts";
import { agentRoutes } from "./agents.ts";
import { routes } from "./base.ts";
import { integrationRoutes, serverRoutes } from "./servers.ts";
import { providerRoutes, settingsRoutes } from "./settings.ts";

/** Served over a MessagePort, a WebSocket and HTTP alike. */
export const router = routes.router({
  agents: agentRoutes,
  servers: serverRoutes,
  integrations: integrationRoutes,
  settings: settingsRoutes,
  providers: providerRoutes,
  folder: routes.folder.handler(async ({ input, context }) =>
    describeFolder(input.path, (await context.host.configuration.read()).env.child),
  ),
  events: routes.events.handler(({ context, signal }) =>
    context.account.events.subscribe([{ type: "ready" }], signal),
  ),
  browserLink: routes.browserLink.handler(({ context }) => ({ url: context.browserLink() })),
});
