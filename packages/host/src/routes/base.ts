import { implement, ORPCError, ValidationError } from "@orpc/server";
import { contract, english, PatchbayError, type Phrase, phrase } from "@patchbay/contract";
import { SqlError } from "@patchbay/store";
import { ConfigFileError, failureFields, isJsonObject, type Log } from "@patchbay/system";
import type { Account } from "../account.ts";
import { requireAllowed } from "../guests.ts";
import type { Host } from "../host.ts";

export interface RouteContext {
  host: Host;
  /** Whom the transport authenticated. */
  account: Account;
  browserLink(): string;
  /** Those at which this host knows that it is reached. */
  addresses(): string[];
}

const implementer = implement(contract).$context<RouteContext>();

export const routes = implementer.use(async ({ context, next, path }, input) => {
  try {
    requireAllowed(context.account.id, path);
    if (isJsonObject(input) && typeof input.engine === "string")
      await context.host.engines.require(input.engine);
    return await next();
  } catch (error) {
    throw toWireError(error, path.join("."), context.host.log);
  }
});

/** For routes that change a file or a key, even partly: every window hears of it. */
export const configuring = implementer.middleware(async ({ context, next }) => {
  try {
    return await next();
  } finally {
    context.host.onConfigurationChange();
  }
});

function wireError(code: string, said: Phrase) {
  return new ORPCError(code, { message: english(said), data: { phrase: said } });
}

function toWireError(error: unknown, route: string, log: Log): ORPCError<string, unknown> {
  if (error instanceof PatchbayError) return wireError(error.code, error.phrase);
  if (error instanceof ConfigFileError) return wireError("CONFLICT", error.phrase);
  if (error instanceof ORPCError && error.code === "BAD_REQUEST" && error.cause instanceof ValidationError) {
    const issues = error.cause.issues.slice(0, 5).map(({ path = [], message }) => {
      const place = path.map((part) => String(typeof part === "object" ? part.key : part)).join(".");
      return place ? `${place}: ${message}` : message;
    });
    return new ORPCError("BAD_REQUEST", {
      message: issues.join("; "),
      data: { phrase: phrase("Check what you entered: {issues}", { issues: issues.join("; ") }) },
    });
  }

  const { kind, code } = failureFields(error);
  log.error({ route, ...failureFields(error) }, "A request failed");
  return error instanceof SqlError
    ? wireError("SERVICE_UNAVAILABLE", error.phrase)
    : wireError(
        "INTERNAL_SERVER_ERROR",
        phrase("Patchbay failed unexpectedly ({code}). See its log.", { code: String(code ?? kind) }),
      );
}
