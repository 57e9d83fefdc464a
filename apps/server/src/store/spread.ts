import type { Standing } from '@tiletrio/leaderboard/wire';

const MOST_RANGES = 16;
/** The ranges are sized to this share of the players, so that one far-off score does not squeeze the rest into one. */
const USUAL_SHARE = 0.95;

/** How many players have a score from `from` to `from + step - 1`. */
export interface Count {
  readonly from: number;
  readonly players: number;
}

/** Joins counts that are `step` wide into a few ranges, which also reach the count that begins at `marked`. */
export function spreadOf(counts: readonly Count[], step: number, marked: number): Standing['spread'] {
  const sorted = [...counts, { from: marked, players: 0 }].sort((a, b) => a.from - b.from);
  const lowest = sorted[0]?.from ?? marked;
  const highest = sorted.at(-1)?.from ?? marked;
  let left = Math.floor(USUAL_SHARE * sorted.reduce((sum, { players }) => sum + players, 0));
  const usual = sorted.find(({ players }) => (left -= players) <= 0)?.from ?? highest;

  let width = step;
  while (usual - lowest >= width * (MOST_RANGES - 1)) width *= 2;
  const indexOf = (from: number) => Math.min(Math.floor((from - lowest) / width), MOST_RANGES - 1);

  const ranges = Array.from({ length: indexOf(highest) + 1 }, (_, index) => {
    const from = lowest + index * width;
    const to = index === indexOf(highest) ? Math.max(from + width, highest + step) - 1 : from + width - 1;
    return { from: Math.max(0, from), to, players: 0 };
  });
  for (const { from, players } of sorted) {
    const range = ranges[indexOf(from)];
    if (range) range.players += players;
  }
  return ranges;
}
