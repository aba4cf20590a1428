import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: ReactNode;
  open: boolean;
  onToggle(open: boolean): void;
  /** A few words at the end of the line. */
  end?: ReactNode;
  children: ReactNode;
}

/** One unboxed line that expands. */
export function Line({ icon, open, onToggle, end, children }: Props) {
  return (
    <button
      type="button"
      aria-expanded={open}
      onClick={() => onToggle(!open)}
      className="group flex h-6.75 w-full items-center gap-2 whitespace-nowrap rounded-md text-left"
    >
      <span className="shrink-0 text-muted *:size-3.75">{icon}</span>
      {children}
      <ChevronRight className="size-3.25 text-muted opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100 group-aria-expanded:rotate-90" />
      <span className="ml-auto max-w-2/5 shrink-0 truncate text-muted">{end}</span>
    </button>
  );
}
