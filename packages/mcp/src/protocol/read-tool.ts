import { PhraseError, phrase, phraseOf, worded } from "@patchbay/contract";
import { isJsonObject, type JsonObject } from "@patchbay/system";
import { isPage, type ListedTool } from "./listing.ts";

const combinators = ["allOf", "anyOf", "oneOf"] as const;
const types = new Set<unknown>(["object", "array", "string", "number", "integer", "boolean", "null"]);
const schemaMaps = new Set(["properties", "patternProperties", "$defs", "definitions"]);
const schemaHolders = new Set([...combinators, "items", "prefixItems", "additionalProperties", "not"]);
const maxDepth = 64;

/** Whatever a server listed, as a tool that every provider accepts or one that is skipped with the reason. */
export function readTool(raw: unknown): ListedTool {
  const { name, title, description, inputSchema, annotations, _meta } = isJsonObject(raw)
    ? raw
    : ({} as JsonObject);
  const tool = {
    name: typeof name === "string" ? name : "",
    description: [description, title].find((text) => typeof text === "string"),
    readOnly: isJsonObject(annotations) && annotations.readOnlyHint === true,
    ...appFields(isJsonObject(_meta) ? _meta : {}),
  };
  try {
    if (tool.name === "") throw new PhraseError(phrase("it has no name"));
    return { ...tool, inputSchema: adaptSchema(inputSchema ?? {}) };
  } catch (error) {
    return { ...tool, inputSchema: { type: "object" }, ...worded("skipped", phraseOf(error)) };
  }
}

/** What MCP Apps adds to a tool. The flat key is its older spelling. */
function appFields(meta: JsonObject): Pick<ListedTool, "visibility" | "page"> {
  const { visibility, resourceUri } = isJsonObject(meta.ui) ? meta.ui : ({} as JsonObject);
  return {
    visibility: visibility == null ? undefined : [visibility].flat().filter((who) => typeof who === "string"),
    page: [resourceUri, meta["ui/resourceUri"]].find(isPage),
  };
}

/** The result may allow more than the original did. The server still checks what it gets. */
function adaptSchema(original: unknown): JsonObject {
  const flat = flatten(original, original, 0);
  if (!flat) throw new PhraseError(phrase("its arguments are not an object"));
  const schema = mend(flat, 0) as JsonObject;
  const json = JSON.stringify(schema, (key, value: unknown) => {
    if (
      key === "$ref" &&
      typeof value === "string" &&
      /^#(\/|$)/.test(value) &&
      follow(schema, value) === undefined
    )
      throw new PhraseError(
        phrase("its schema refers to {reference}, which is missing", { reference: value }),
      );
    return typeof value === "string" ? value.toWellFormed() : value;
  });
  return JSON.parse(json);
}

interface Flat extends JsonObject {
  properties: JsonObject;
  required?: string[];
}

/** One object schema with the properties of all branches, or undefined if `schema` allows no object. */
function flatten(schema: unknown, root: unknown, depth: number): Flat | undefined {
  if (depth > 8) throw new PhraseError(phrase("its schema refers to itself without end"));
  if (!isJsonObject(schema) || ![schema.type ?? "object"].flat().includes("object")) return undefined;
  const { allOf, anyOf, oneOf, $ref, not: _not, enum: _enum, const: _const, required, ...rest } = schema;
  const own = rest.properties ?? {};
  if (!isJsonObject(own)) throw new PhraseError(phrase('its schema has "properties" that are not an object'));

  const branches = (list: unknown) =>
    (Array.isArray(list) ? list : []).flatMap((branch) => flatten(branch, root, depth + 1) ?? []);
  const target = typeof $ref === "string" ? follow(root, $ref) : undefined;
  if ($ref !== undefined && target === undefined)
    throw new PhraseError(
      phrase("its schema refers to {reference}, which is missing", { reference: String($ref) }),
    );
  const all = [...branches(allOf), ...branches([target])];
  const choices = [anyOf, oneOf].filter(Array.isArray).map(branches);
  if (choices.some((choice) => choice.length === 0)) return undefined;

  const needed = new Set([
    ...(Array.isArray(required) ? required.filter((name) => typeof name === "string") : []),
    ...all.flatMap((branch) => branch.required ?? []),
    ...choices.flatMap((choice) =>
      (choice[0]?.required ?? []).filter((name) => choice.every((branch) => branch.required?.includes(name))),
    ),
  ]);
  const description = [rest.description, ...choices.map(describeChoice)].filter(Boolean).join(" ");
  return {
    ...rest,
    type: "object",
    properties: { ...mergeProperties([...all, ...choices.flat()]), ...own },
    ...(needed.size > 0 && { required: [...needed] }),
    ...(description && { description }),
  };
}

function mergeProperties(branches: Flat[]): JsonObject {
  const byName = Map.groupBy(
    branches.flatMap((branch) => Object.entries(branch.properties)),
    ([name]) => name,
  );
  return Object.fromEntries(
    [...byName].map(([name, entries]) => {
      const forms = [...new Map(entries.map(([, form]) => [JSON.stringify(form), form])).values()];
      return [name, forms.length === 1 ? forms[0] : { anyOf: forms }];
    }),
  );
}

function describeChoice(choice: Flat[]): string | undefined {
  const sets = new Set(choice.map((branch) => `(${branch.required?.join(", ") ?? "none"})`));
  return sets.size > 1 ? `Give one of these sets of arguments: ${[...sets].join(" or ")}.` : undefined;
}

/** Mends the faults for which a provider refuses the whole request, or throws. */
function mend(schema: unknown, depth: number): unknown {
  if (typeof schema === "boolean") return schema;
  if (depth > maxDepth) throw new PhraseError(phrase("its schema is nested too deeply"));
  if (!isJsonObject(schema))
    throw new PhraseError(
      phrase("its schema has {schema} where a schema belongs", { schema: JSON.stringify(schema) }),
    );
  const unknownType = [schema.type ?? []].flat().find((type) => !types.has(type));
  if (unknownType !== undefined)
    throw new PhraseError(
      phrase("its schema has the unknown type {unknownType}", { unknownType: JSON.stringify(unknownType) }),
    );

  const inner = (value: unknown) => mend(value, depth + 1);
  const entries = Object.entries(schema).flatMap(([key, value]): [string, unknown][] => {
    if (key === "required" && !Array.isArray(value)) return [];
    if (value === null && key !== "default" && key !== "const") return [];
    if (schemaHolders.has(key)) return [[key, Array.isArray(value) ? value.map(inner) : inner(value)]];
    if (!schemaMaps.has(key) || !isJsonObject(value)) return [[key, value]];
    return [[key, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]))]];
  });
  const mended = Object.fromEntries(entries);
  return [mended.type].flat().includes("array") ? { ...mended, items: mended.items ?? {} } : mended;
}

/** Only references within the schema are followed: nothing is ever fetched. */
function follow(root: unknown, reference: string): unknown {
  if (!/^#(\/|$)/.test(reference)) return undefined;
  return decodeURIComponent(reference)
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((node, step) => Object.getOwnPropertyDescriptor(node ?? {}, step)?.value, root);
}
