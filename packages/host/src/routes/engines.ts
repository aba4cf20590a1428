import { routes } from "./base.ts";

const { engines } = routes;

export const engineRoutes = {
  list: engines.list.handler(async ({ input, context }) => ({
    engines: await context.host.engines.list(input.workspace),
  })),

  check: engines.check.handler(async ({ input, context }) => ({
    engine: await (await context.host.engines.external(input.name)).check(),
  })),

  install: engines.install.handler(async ({ input, context, signal }) =>
    (await context.host.engines.external(input.name)).install(signal),
  ),
};
