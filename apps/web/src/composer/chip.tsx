import { Mark } from "../ui/mark.tsx";

interface Props {
  name: string;
  integration?: string;
  /** Why the agent is not pointed at this server. */
  muted?: string;
}

export function ChipLabel({ name, integration, muted }: Props) {
  return (
    <span
      data-chip={muted ? "muted" : "live"}
      title={muted}
      className={`inline-flex max-w-full items-baseline gap-1 rounded-md px-1.5 text-sm leading-5.25 ${muted ? "bg-edge/12 text-muted" : "bg-accent/12 font-medium text-accent"}`}
    >
      <Mark brand={integration} size="size-2.75 self-center" />
      <span className="truncate">{name}</span>
    </span>
  );
}
