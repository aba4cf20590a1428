import { randomUUID } from "node:crypto";
import { toStorableText } from "@patchbay/contract";
import type { Turn } from "@patchbay/engine";

export function notify(
  emit: Turn["emit"],
  text: string,
  level: "info" | "warning" = "warning",
): Promise<void> {
  return emit({
    type: "item",
    id: randomUUID(),
    body: { kind: "notice", level, text: toStorableText(text) },
  });
}
