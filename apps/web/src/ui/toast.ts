import { messageOf } from "@patchbay/contract";
import { toast } from "sonner";

/** A rejection handler that says what failed, and why in the host's words. */
export function toastFailure(title: string) {
  return (error: unknown) => void toast.error(title, { description: messageOf(error), duration: 8000 });
}
