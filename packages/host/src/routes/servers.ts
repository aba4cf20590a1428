import type { Where } from "../servers/servers.ts";
import { configuring, type RouteContext, routes } from "./base.ts";

const { servers, integrations, sources } = routes;
const scope = ({ account }: RouteContext, { workspace, engine }: Where = {}) => ({
  account: account.id,
  workspace,
  engine,
});
const done = () => ({});

export const serverRoutes = {
  list: servers.list.handler(({ input, context }) => context.account.servers.list(input)),

  get: servers.get.handler(async ({ input, context }) => ({
    server: await context.account.servers.describe(input),
  })),

  save: servers.save
    .use(configuring)
    .handler(async ({ input, context }) => ({ id: await context.account.servers.save(input) })),

  paste: servers.paste.use(configuring).handler(async ({ input, context }) => ({
    ids: await context.host.mcp.paste(input.json, input.name, input.timeoutUnit),
  })),

  remove: servers.remove
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.remove(input.id).then(done)),

  check: servers.check.handler(async ({ input, context }) => ({
    server: await context.account.servers.check(input),
  })),

  signIn: servers.signIn
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.signIn(input)),

  cancelSignIn: servers.cancelSignIn.handler(({ input, context }) =>
    context.host.mcp.signIns.cancel(scope(context, input), input.id, input.signIn).then(done),
  ),

  setToken: servers.setToken
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.setToken(input).then(done)),

  setSecret: servers.setSecret
    .use(configuring)
    .handler(({ input, context }) =>
      context.host.mcp.setSecret(scope(context), input.id, input.name, input.value).then(done),
    ),

  signOut: servers.signOut
    .use(configuring)
    .handler(({ input, context }) =>
      context.host.mcp.signIns.signOut(scope(context, input), input.id, input.signIn).then(done),
    ),

  addSignIn: servers.addSignIn.use(configuring).handler(async ({ input, context }) => ({
    signIn: await context.host.mcp.signIns.add(scope(context, input), input.id, input.name),
  })),

  removeSignIn: servers.removeSignIn
    .use(configuring)
    .handler(({ input, context }) =>
      context.host.mcp.signIns.remove(scope(context, input), input.id, input.signIn).then(done),
    ),

  trust: servers.trust
    .use(configuring)
    .handler(({ input, context }) =>
      context.host.mcp.registry.trust(scope(context, input), input.id, input.fingerprint).then(done),
    ),

  distrust: servers.distrust
    .use(configuring)
    .handler(({ input, context }) =>
      context.host.mcp.registry.distrust(scope(context, input), input.id).then(done),
    ),

  askAgain: servers.askAgain
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.askAgain(input).then(done)),
};

export const sourceRoutes = {
  list: sources.list.handler(async ({ input, context }) => ({
    sources: await context.host.mcp.registry.sources(scope(context, input)),
  })),

  import: sources.import
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.import(input.id, input.imported).then(done)),
};

export const integrationRoutes = {
  list: integrations.list.handler(async ({ context }) => ({
    integrations: await context.account.servers.integrations(),
  })),

  install: integrations.install
    .use(configuring)
    .handler(({ input, context }) => context.host.mcp.install(scope(context), input.id).then(done)),

  hide: integrations.hide
    .use(configuring)
    .handler(({ input, context }) => context.account.servers.hide(input.id, input.hidden).then(done)),
};
