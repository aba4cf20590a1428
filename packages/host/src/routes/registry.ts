import { configuring, routes } from "./base.ts";

const finding = routes.registry.use(async ({ context, next }) =>
  next({ context: { finder: await context.host.finder.get() } }),
);

export const registryRoutes = {
  search: finding.search.handler(({ input, context }) => context.finder.search(input)),

  refresh: finding.refresh.handler(({ context }) => context.finder.refresh()),

  plan: finding.plan.handler(({ input, context }) => context.finder.plan(context.account.id, input)),

  install: finding.install.use(configuring).handler(async ({ input, context }) => {
    const id = await context.finder.install(context.account.id, input);
    // One of this name may have been taken out of mcp.json by hand.
    await context.account.servers.forgetAllowed(id);
    return { id };
  }),

  upload: finding.upload.handler(async ({ input, context }) => ({
    id: await context.finder.upload(Buffer.from(input.base64, "base64"), input.id),
  })),

  download: finding.download.handler(async ({ input, context, signal }) => ({
    id: await context.finder.download(input.server, input.way, signal),
  })),

  discard: finding.discard.handler(({ input, context }) => context.finder.discard(input.id).then(() => ({}))),
};
