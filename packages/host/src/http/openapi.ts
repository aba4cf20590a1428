import { OpenAPIGenerator } from "@orpc/openapi";
import { ZodToJsonSchemaConverter } from "@orpc/zod/zod4";
import {
  Agent,
  contract,
  Item,
  Server,
  ServerDefinition,
  ServerDetail,
  Settings,
  version,
} from "@patchbay/contract";

export function openApiDocument() {
  const named = { Agent, Item, Server, ServerDefinition, ServerDetail, Settings };
  return new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] }).generate(contract, {
    info: { title: "Patchbay", version },
    commonSchemas: Object.fromEntries(Object.entries(named).map(([name, schema]) => [name, { schema }])),
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  });
}
