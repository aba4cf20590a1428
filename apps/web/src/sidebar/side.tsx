import type { ComponentProps } from "react";

export const sideColumn = "flex w-50 shrink-0 flex-col border-r bg-side min-[900px]:w-62";

export function SideButton({ className = "", ...props }: ComponentProps<"button">) {
  return (
    <button
      type="button"
      className={`flex h-7.75 w-full items-center gap-2 rounded-lg px-2 text-left -outline-offset-2 hover:bg-hover/55 aria-[current=page]:bg-hover [&>svg]:size-3.75 ${className}`}
      {...props}
    />
  );
}
