import type { Status } from "./rows.ts";

const tones = { warn: "text-warn", danger: "text-danger" };

export function StatusWords({ status: { words, detail, tone }, id }: { status: Status; id?: string }) {
  return (
    <span id={id} title={detail} className="wrap-anywhere line-clamp-2 text-muted text-xs">
      <span className={tone && tones[tone]}>{words}</span>
      {detail && ` · ${detail}`}
    </span>
  );
}
