import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface Props {
  icon: ReactNode;
  open: boolean;
  onToggle(open: boolean): void;
  /** A few words at the end of the line. */
  end?: ReactNode;
  /** A button after those words. */
  action?: ReactNode;
  children: ReactNode;
}

/** One unboxed line that expands. */
export function Line({ icon, open, onToggle, end, action, children }: Props) {
  return (
    <div className="flex items-center gap-3">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => onToggle(!open)}
        className="group flex h-6.75 min-w-0 flex-1 items-center gap-2 whitespace-nowrap rounded-md text-left [&>code]:pt-0.5"
      >
        <span className="shrink-0 text-muted *:size-3.75">{icon}</span>
        {children}
        <ChevronRight className="size-3.25 text-muted invisible group-hover:visible group-focus-visible:visible group-aria-expanded:rotate-90" />
        <span className="ml-auto max-w-2/5 shrink-0 truncate text-muted">{end}</span>
      </button>
      {action}
    </div>
  );
}

/** What a line expands to, set in under its words. */
export function Under({ children }: { children: ReactNode }) {
  return <div className="mt-1 mb-1.5 ml-5.75 space-y-2 empty:hidden">{children}</div>;
}

/** Prose or further lines, hung from a rule below the line's icon. */
export function Aside({ className = "", ...props }: ComponentProps<"section">) {
  return (
    <section className={`mb-1.5 ml-1.75 border-l pl-3.75 **:[.markdown]:text-sm ${className}`} {...props} />
  );
}
