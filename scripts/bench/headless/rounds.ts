import { type Figure, median } from "../figure.ts";
import { Box } from "./box.ts";
import { programs } from "./programs.ts";

export interface Options {
  /** Measures Claude Code and Codex too. */
  peers: boolean;
  rounds: number;
}

type Sides = Pick<Figure, "value" | "claude" | "codex">;

/**
 * Tries each program in turn, in an order that rotates, after a round that warms its home and is left out.
 * The result gives each program's median of a field.
 */
export async function inRounds<Field extends string>(
  { peers, rounds }: Options,
  trial: (box: Box, warmUp: boolean) => Promise<Record<Field, number>>,
): Promise<(field: Field) => Sides> {
  const { patchbay, claude, codex } = programs;
  const subjects = (peers ? [patchbay, claude, codex] : [patchbay]).map((program) => ({
    box: new Box(program),
    rows: [] as Record<Field, number>[],
  }));
  for (let round = 0; round <= rounds; round++) {
    const turn = round % subjects.length;
    for (const { box, rows } of [...subjects.slice(turn), ...subjects.slice(0, turn)]) {
      const row = await trial(box, round === 0);
      if (round > 0) rows.push(row);
    }
  }
  return (field) => {
    const [value = Number.NaN, claude, codex] = subjects.map(({ rows }) =>
      median(rows.map((row) => row[field])),
    );
    return { value, claude, codex };
  };
}

/** A target that is a multiple of the better of some peers' figures, and so exists only in a run with them. */
export function beside(
  sides: Sides,
  times: number,
  ...peers: ("claude" | "codex")[]
): Sides & Pick<Figure, "target" | "basis"> {
  const figures = peers.flatMap((peer) => sides[peer] ?? []);
  const basis = `${times} × ${peers.length > 1 ? "the better peer" : peers[0] === "claude" ? "Claude Code" : "Codex"}`;
  return figures.length > 0 ? { ...sides, target: times * Math.min(...figures), basis } : sides;
}
