export interface Figure {
  name: string;
  value: number;
  unit: keyof typeof decimals;
  /** The most that `value` may be. Without one, the figure only gives context. */
  target?: number;
  /** What `target` was worked out from. */
  basis?: string;
  claude?: number;
  codex?: number;
}

const decimals = { ms: 1, "×": 2, MiB: 0, bytes: 0, "": 0 };

export const missed = ({ value, target }: Figure) => target !== undefined && !(value <= target);

export function formatFigure(figure: Figure): string {
  const { name, value, unit, target, basis, claude, codex } = figure;
  const show = (amount: number) => `${amount.toFixed(decimals[unit])} ${unit}`.trim();
  const notes = [
    target !== undefined &&
      `${missed(figure) ? "MISSED" : "ok"}: at most ${show(target)}${basis ? ` (${basis})` : ""}`,
    claude !== undefined && `Claude Code ${show(claude)}`,
    codex !== undefined && `Codex ${show(codex)}`,
  ];
  return `${name.padEnd(66)}${show(value).padStart(12)}   ${notes.filter(Boolean).join("; ")}`.trimEnd();
}

/** By nearest rank, so that it is always one of the samples. */
export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}

export const median = (samples: number[]) => percentile(samples, 50);
