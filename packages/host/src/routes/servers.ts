import { configuring, type RouteContext, routes } from "./base.ts";

const { servers, integrations } = routes;
const scope = ({ account }: RouteContext) => ({ account: account.id });
const done = () => ({});

export const serverRoutes = {
  list: servers.list.handler(({ input, context }) => context.account.servers.list(input.workspace)),

  get: servers.get.handler(async ({ input, context }) => ({
    server: await context.account.servers.describe(input.id, input.workspace),
  })),

  save: servers.save
    .use(configuring)
    .handler(async ({ input, context }) => ({ id: await context.account.servers.save(input) })),

  paste: servers.paste
    .use(configuring)
    .handler(async ({ input, context }) => ({ ids: await context.host.mcp.paste(input.json, input.name) })),

  remove: servers.remove
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.remove(input.id).then(done)),

  check: servers.check.handler(async ({ input: { id, ...options }, context }) => ({
    server: await context.account.servers.check(id, options),
  })),

  signIn: servers.signIn
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.signIn(input.id)),

  cancelSignIn: servers.cancelSignIn.handler(({ input, context }) =>
    context.host.mcp.cancelSignIn(scope(context), input.id).then(done),
  ),

  setToken: servers.setToken
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.setToken(input.id, input.token).then(done)),

  signOut: servers.signOut
    .use(configuring)
    .handler(({ input, context }) => context.host.mcp.signOut(scope(context), input.id).then(done)),

  askAgain: servers.askAgain
    .use(configuring)
    .handler(({ input, context }) =>
      context.account.store.allowedTools.remove(input.id, input.tool).then(done),
    ),
};

export const integrationRoutes = {
  list: integrations.list.handler(async ({ context }) => ({
    integrations: await context.account.servers.integrations(),
  })),

  install: integrations.install
    .use(configuring)
    .handler(({ input, context }) => context.host.mcp.install(input.id).then(done)),

  hide: integrations.hide
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.hide(input.id, input.hidden).then(done)),
};
