import * as Radix from "@radix-ui/react-switch";

export function Switch(props: Radix.SwitchProps) {
  return (
    <Radix.Root
      className="relative h-4 w-7 shrink-0 rounded-full bg-edge outline-offset-2 before:absolute before:-inset-2 disabled:opacity-40 motion-safe:transition-colors aria-checked:bg-accent"
      {...props}
    >
      <Radix.Thumb className="block size-3 translate-x-0.5 rounded-full bg-page motion-safe:transition-transform data-[state=checked]:translate-x-3.5" />
    </Radix.Root>
  );
}
