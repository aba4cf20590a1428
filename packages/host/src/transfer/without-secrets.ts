import { isJsonObject, type JsonObject } from "@patchbay/system";

/** It reads as a variable that is not set, so the server's row says what is missing and nothing starts without it. */
export const placeholder = "$" + "{LEFT_OUT_OF_EXPORT}";

const secretName =
  /token|secret|passw|credential|auth|cookie|(?<![a-z])(pat|pass|pwd)(?![a-z])|key(?![a-z])/i;
/** Values that look as random as a token and are none. */
const publicName = /(model|clientId|(in|ex)cludeTools)$/i;
const path = /^([/~.]|[a-z]:\\)/i;
/** A password can begin as a path does, so under a telling name only these are taken for one. */
const plainlyPath = /^(~|\.\.?)\/|^[a-z]:\\|^\/.+\/.*\.\w+$/i;
const pathName = /(file|path|dir)$/i;
const harmless = /^(true|false|\d{1,5})?$|^((Bearer|Basic|Token) +)?\$\{[\w.:]+(:-)?\}$/i;

/** Each finds the part of a longer text that is secret: an address's password, or a value after a telling name. */
const password = /(?<=:\/\/[^\s/:@]*:)[^\s/]+(?=@)/g;
const assignment = /(?<![\w.-])([\w.-]+)(=|: +)((?:(?:Bearer|Basic|Token) +)?[^\s&;"']+)/gi;
/** What follows "#", "@" or "sha256:" pins a version. */
const word = /(?<![\w+=#@-]|sha256:)[\w+=-]{16,}/g;

function looksRandom(text: string): boolean {
  const mixed = (run: string) => /\d/.test(run) && /[a-z]/i.test(run);
  return /[\da-f]{8}(-[\da-f]{4}){4}/i.test(text) || (text.match(/[a-z\d]{16,}/gi) ?? []).some(mixed);
}

/** A config file's contents with each literal secret replaced. `places` names where, and `secrets` is what. */
export function withoutSecrets(contents: JsonObject) {
  const places = new Set<string>();
  const secrets: string[] = [];

  function clean(text: string, name: string, place: string): string {
    const take = (secret: string) => {
      if (harmless.test(secret) || secret.includes(placeholder)) return secret;
      places.add(place);
      secrets.push(secret.replace(/^(Bearer|Basic|Token) +/i, ""));
      return placeholder;
    };
    const takeNamed = (key: string, value: string) =>
      secretName.test(key) && !(pathName.test(key) ? path : plainlyPath).test(value) ? take(value) : value;

    if (publicName.test(name) || (path.test(text) && !secretName.test(name) && !/\s/.test(text))) return text;
    if (takeNamed(name, text) !== text) return placeholder;
    return text
      .replace(password, take)
      .replace(
        assignment,
        (_all, key: string, sign: string, value: string) => key + sign + takeNamed(key, value),
      )
      .replace(word, (each) => (looksRandom(each) ? take(each) : each));
  }

  function visit(value: unknown, name: string, place: string): unknown {
    if (typeof value === "string") return clean(value, name, place);
    if (typeof value === "number" && secretName.test(name) && /\.(env|headers)\.[^.]+$/.test(place))
      return harmless.test(String(value)) ? value : clean(String(value), name, place);
    if (isJsonObject(value)) return visitObject(value, `${place}.`);
    if (!Array.isArray(value) || publicName.test(name)) return value;
    // An argument goes by the name of the flag before it.
    const flagBefore = (index: number) =>
      String(value[index]).startsWith("-") ? "" : (/^--?([\w-]+)$/.exec(String(value[index - 1]))?.[1] ?? "");
    return value.map((each, index) => visit(each, flagBefore(index), `${place}[${index}]`));
  }

  const visitObject = (object: JsonObject, prefix: string): JsonObject =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, visit(value, key, prefix + key)]));

  return { contents: visitObject(contents, ""), places: [...places], secrets };
}
