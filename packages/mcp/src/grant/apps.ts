import { type CallContext, Refusal } from "@patchbay/engine";
import { passesFilter } from "@patchbay/setup";
import { isJsonObject } from "@patchbay/system";
import { appMimeType, isFor } from "../protocol/listing.ts";
import type { Granted } from "./decide.ts";
import type { RequestContext, Send } from "./request.ts";
import { authorizeResource, readName } from "./resources.ts";
import { specOf } from "./tool-spec.ts";
import type { Route } from "./toolset.ts";

/** The server whose page makes a request. */
export interface AppCaller {
  server: string;
  identity: string;
}

/** `name` is the server's own for the tool. */
export function appRoute(granted: Granted, name: string): Route {
  const tool = granted.server.listing?.tools.find((each) => each.name === name);
  if (!tool || !isFor("app", tool) || !passesFilter(granted.filter, name))
    throw new Refusal(
      `The call was not made: the MCP server "${granted.id}" offers its app no tool named ${name}.`,
    );
  return { granted, tool, spec: specOf(granted.id, tool) };
}

export async function readForApp(granted: Granted, uri: string, context: CallContext, send: Send) {
  await authorizeResource(granted, readName, { server: granted.id, uri }, context);
  return send(granted, context, (session, caller) => session.readResource(uri, caller));
}

/** Undefined if the resource is no page. `csp` has the domains that it declares, unchecked. */
export async function readPage(granted: Granted, uri: string, context: RequestContext, send: Send) {
  const { contents } = await send(granted, context, (session, caller) => session.readResource(uri, caller));
  const page = contents.find(({ mimeType }) => mimeType?.replaceAll(" ", "") === appMimeType);
  if (!page) return undefined;
  const ui = page._meta?.ui;
  return {
    html: "text" in page ? page.text : Buffer.from(page.blob, "base64").toString("utf8"),
    csp: isJsonObject(ui) && isJsonObject(ui.csp) ? ui.csp : {},
  };
}
