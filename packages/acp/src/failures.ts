import { RequestError } from "@agentclientprotocol/sdk/unstable";
import {
  type FailureCause,
  joined,
  messageOf,
  type Phrase,
  PhraseError,
  phrase,
  toStorableText,
} from "@patchbay/contract";
import { z } from "zod";
import { SetupFailure } from "./setup-failure.ts";

/** The adapter crashed or hung. The message is a whole sentence for the person. */
export class AdapterLost extends PhraseError {
  override readonly name = "AdapterLost";
}

/** The adapter answered, with an error. */
export const isRefusal = (error: unknown) => error instanceof RequestError;

export const signedOut = () => RequestError.authRequired();

export const isSignedOut = (error: unknown) => error instanceof RequestError && error.code === -32000;

/** Claude Code has a code for it. The others have only words. */
const unknownSessionWords =
  /no rollout found|Invalid session identifier|No previous sessions found|OpenCode service failure/;

export const isUnknownSession = (error: unknown) =>
  error instanceof RequestError && (error.code === -32002 || unknownSessionWords.test(detailOf(error)));

const Data = z.object({ details: z.string().optional(), message: z.string().optional() }).catch({});

/** Adapters put the cause of an "Internal error" in its data. */
function detailOf(error: unknown): string {
  const data = error instanceof RequestError ? Data.parse(error.data) : {};
  return data.details ?? data.message ?? messageOf(error).replace(/^Internal error: /, "");
}

type Failure = { outcome: "failed" | "interrupted"; reason: Phrase; cause?: FailureCause };

type Named = { title: string; signIn: Phrase };

/** How an error ends a turn. One that is not the adapter's doing is thrown again. */
export function explain(error: unknown, adapter: Named): Failure {
  if (error instanceof AdapterLost) return { outcome: "interrupted", reason: error.phrase };
  if (error instanceof SetupFailure) return { outcome: "failed", reason: error.phrase };
  if (isSignedOut(error))
    return {
      outcome: "failed",
      reason: phrase("{title} is not signed in. {signIn}", { title: adapter.title, signIn: adapter.signIn }),
    };
  if (error instanceof RequestError) return engineFailure(detailOf(error), adapter, error);
  throw error;
}

const ProviderError = z.object({ error: z.object({ message: z.string() }) });

/** The protocol has no code for it. These are the engines' and their providers' own codes and words. */
const limitWords =
  /usage.?limit|rate.?limit|(hit|reached) your .{0,30}limit|(hour|weekly|daily|monthly) limit reached|too many requests|insufficient.quota|quota.{0,40}(exceeded|exhausted)|(exceeded|exhausted) your .{0,30}(quota|capacity)|resource.exhausted|billing_error|credit balance is too low|out of (extra usage|credits)/i;

export const tellsOfLimit = (said: string) => limitWords.test(said);

const keyWords =
  /api.?key|unauthori[sz]ed|unauthenticated|authentication.(error|failed)|token.{0,20}(expired|revoked)/i;

/** `said` is the engine's own account. Codex passes on a provider's answer as it came. */
export function engineFailure(said: string, { title, signIn }: Named, error?: RequestError): Failure {
  let why = said.trim();
  try {
    why = ProviderError.parse(JSON.parse(said)).error.message;
  } catch {}
  const values = { title, why: toStorableText(why.slice(0, 2000)) || phrase("it gave no reason.") };
  const spent = error?.code === 429 || tellsOfLimit(JSON.stringify([said, error?.message, error?.data]));
  return spent
    ? {
        outcome: "failed",
        cause: "usage-limit",
        reason: phrase("{title} has reached a usage limit: {why}", values),
      }
    : {
        outcome: "failed",
        reason: joined([phrase("{title} failed: {why}", values), keyWords.test(said) && signIn], "\n"),
      };
}
