import { configuring, routes } from "./base.ts";

const { settings, providers } = routes;

export const settingsRoutes = {
  get: settings.get.handler(({ context }) => context.host.configuration.describe()),

  update: settings.update.use(configuring).handler(async ({ input, context: { host } }) => {
    await host.configuration.settings.update(input);
    return host.configuration.describe();
  }),
};

export const providerRoutes = {
  save: providers.save.use(configuring).handler(async ({ input, context }) => {
    await context.host.configuration.saveProvider(input.id, input.config, input.apiKey);
    return {};
  }),

  remove: providers.remove.use(configuring).handler(async ({ input, context }) => {
    await context.host.configuration.removeProvider(input.id);
    return {};
  }),

  models: providers.models.handler(async ({ input, context, signal }) => ({
    models: await context.host.configuration.models(input.id, signal),
  })),
};
