/** The rank of 8192. The network has had far less practice with anything larger. */
const BEST_KNOWN = 13;
/** New tiles and their first merges would fill a lower gap at once. */
const LOWEST_GAP = 5;

/** While a tile is missing below the largest, halving all above that gap gives a smaller board with the same merges. */
export function closeGaps(ranks: number[]): number[] {
  let gap = Math.max(...ranks);
  if (gap <= BEST_KNOWN) return ranks;
  while (ranks.includes(gap)) gap--;
  return gap < LOWEST_GAP ? ranks : closeGaps(ranks.map((rank) => (rank > gap ? rank - 1 : rank)));
}
