import { oc } from "@orpc/contract";
import { z } from "zod";

export const route = (
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: `/${string}`,
  summary: string,
) => oc.route({ method, path: `/api${path}`, summary });

export const ById = z.object({ id: z.string() });
export const Done = z.object({});
