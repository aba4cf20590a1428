import { type AppDomains, type AppPage, domainKinds, isOrigin } from "@patchbay/contract";
import type { JsonObject } from "@patchbay/system";
import { decide } from "../approvals/policy.ts";
import type { Standing } from "../approvals/verdict.ts";

const mostOfAKind = 20;

/** What a page may reach of all that it declares. `own` are the addresses at which Patchbay is reached. */
export function domainsOf(csp: JsonObject, own: string[], standing: Standing): Omit<AppPage, "html"> {
  const domains: AppDomains = {};
  const toAsk = new Set<string>();
  for (const kind of domainKinds) {
    const declared = [csp[kind] ?? []].flat().flatMap(originOf);
    domains[kind] = declared.slice(0, mostOfAKind).flatMap((url) => {
      const verdicts = verdictsOn(url.host, standing);
      if (verdicts.includes("refuse") || own.some((each) => mayLeadTo(url, new URL(each)))) return [];
      if (verdicts.includes("ask")) toAsk.add(url.origin);
      return url.origin;
    });
  }
  return { domains, toAsk: [...toAsk] };
}

/** A bare name is taken as https. `*`, a bare scheme and the policy's keywords name no origin. */
function originOf(declared: unknown): URL[] {
  if (typeof declared !== "string" || declared.endsWith(":")) return [];
  const url = URL.parse(declared.includes("://") ? declared : `https://${declared}`);
  return url && isOrigin(url.origin) ? [url] : [];
}

const portOf = ({ port, protocol }: URL) => port || (/^(http|ws)s:$/.test(protocol) ? "443" : "80");

/** Any name can be made to lead to this machine, so the port decides, unless a certificate stands for the name. */
function mayLeadTo(declared: URL, own: URL): boolean {
  const port = portOf(declared);
  if (port === portOf(own) && own.protocol + port !== "https:443") return true;
  // A policy that allows http allows https too.
  return ["80", "443"].includes(port) && covers(declared.hostname, own.hostname.replace(/\.$/, ""));
}

const covers = (pattern: string, name: string) =>
  pattern.startsWith("*.") ? name.endsWith(pattern.slice(1)) : name === pattern;

/** As for a fetch by the agent. A wildcard is also judged as each of its hosts that a rule names. */
function verdictsOn(host: string, standing: Standing) {
  const ruled = standing.rules.flatMap(({ rule }) =>
    rule.kind === "host" && rule.pattern && covers(host, rule.pattern) ? rule.pattern : [],
  );
  return [host, ...ruled].map(
    (each) => decide(standing, { kind: "fetch", host: each, url: each, redirected: false }).verdict,
  );
}
