// The layout says where an edge crosses each rank of boxes. Drawn straight from point to point, it would pass behind
// its neighbours and seem to end there. So it runs level through a rank, and bends only between two.

const ARROW_ROOM = 14;

/** Measured in the direction in which the ranks follow one another, and across it. */
export interface Spot {
  along: number;
  across: number;
  /** A box's size along the ranks. A point has none. */
  depth?: number;
}

/** Gives the SVG path through some spots, of which the first and the last are boxes. */
export function pathMaker(
  boxes: readonly Spot[],
  isDownward: boolean,
): (spots: readonly Spot[], shift: number) => string {
  const depths = new Map<number, number>();
  const rankOf = ({ along }: Spot) => Math.round(along);
  for (const box of boxes) depths.set(rankOf(box), Math.max(box.depth ?? 0, depths.get(rankOf(box)) ?? 0));

  return (all, shift) => {
    const spots = all.filter((spot) => depths.has(rankOf(spot)));
    const at = (along: number, { across }: Spot) =>
      isDownward ? `${across + shift} ${along}` : `${along} ${across + shift}`;
    const steps = spots.slice(1).map((to, index) => {
      const from = spots[index] ?? to;
      const half = Math.sign(to.along - from.along) / 2;
      const leaves = from.along + half * (depths.get(rankOf(from)) ?? 0);
      const enters = to.along - half * (depths.get(rankOf(to)) ?? 0) - half * ARROW_ROOM;
      const middle = (leaves + enters) / 2;
      const start = index === 0 ? `M${at(from.along + half * (from.depth ?? 0), from)}` : "";
      const bend = `C${at(middle, from)} ${at(middle, to)} ${at(enters, to)}`;
      return `${start}L${at(leaves, from)}${bend}L${at(to.along - half * (to.depth ?? 0), to)}`;
    });
    return steps.join("");
  };
}
