import * as Menu from "@radix-ui/react-dropdown-menu";

/** In a landmark of its own, since it is drawn outside the page's. */
export function MenuPanel({
  label,
  className = "",
  ...props
}: Menu.DropdownMenuContentProps & { label: string }) {
  return (
    <Menu.Portal>
      <section aria-label={label}>
        <Menu.Content
          sideOffset={4}
          collisionPadding={12}
          className={`floating max-h-(--radix-dropdown-menu-content-available-height) max-w-[calc(100vw-1.5rem)] overflow-y-auto p-1 ${className}`}
          {...props}
        />
      </section>
    </Menu.Portal>
  );
}
