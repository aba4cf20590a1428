import { z } from "zod";

export const JsonObject = z.record(z.string(), z.unknown());
type JsonObject = z.infer<typeof JsonObject>;

export const ToolName = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);

export function check(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export function checkUnique(values: string[], what: string): void {
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  check(repeated === undefined, `${what} must be unique: ${repeated}`);
}

export function checkSchemaRoot(tool: string, schema: JsonObject, forbidden: string[]): void {
  check(schema.type === "object", `Invalid schema for ${tool}: the root must have type "object"`);
  for (const keyword of forbidden)
    check(!(keyword in schema), `Invalid schema for ${tool}: ${keyword} is not supported at the top level`);
}

/** `schema` and every schema inside it. */
export function* schemasIn(schema: unknown): Generator<JsonObject> {
  if (Array.isArray(schema)) for (const each of schema) yield* schemasIn(each);
  const { data } = JsonObject.safeParse(schema);
  if (!data) return;
  yield data;
  for (const key of ["properties", "$defs", "definitions"]) yield* schemasIn(Object.values(data[key] ?? {}));
  for (const key of ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"])
    yield* schemasIn(data[key]);
}

/** Follows a conversation, in which each call needs exactly one result before anything else is said. */
export class OpenCalls {
  readonly #ids = new Set<string>();

  open(id: string): void {
    check(!this.#ids.has(id), `Tool call ids must be unique: ${id}`);
    this.#ids.add(id);
  }

  answer(id: string): void {
    check(this.#ids.delete(id), `The tool result ${id} has no tool call just before it`);
  }

  checkAnswered(): void {
    check(this.#ids.size === 0, `Tool calls have no result just after them: ${[...this.#ids].join(", ")}`);
  }
}
