import type { ReactNode } from "react";
import { flushSync } from "react-dom";

/** A form that does its own validation, and then moves the focus to the first field at fault. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }) {
  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        flushSync(onSubmit);
        const invalid = form.querySelector<HTMLElement>("[aria-invalid=true]");
        invalid?.closest("details")?.setAttribute("open", "");
        invalid?.focus();
      }}
    >
      {children}
    </form>
  );
}
