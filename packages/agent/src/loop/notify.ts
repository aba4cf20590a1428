import { randomUUID } from "node:crypto";
import { toStorableText } from "@patchbay/contract";
import type { Reporter } from "@patchbay/engine";

export function notify(
  reporter: Pick<Reporter, "emit">,
  text: string,
  level: "info" | "warning" = "warning",
): Promise<void> {
  return reporter.emit({
    type: "item",
    id: randomUUID(),
    body: { kind: "notice", level, text: toStorableText(text) },
  });
}
