import type { RankedMove } from './types.ts';

/**
 * Judges a move by the share of the best move's value that it gave up, where values start from 0 for a lost game.
 * Giving up `blunderShare` is a loss of one half, and giving up everything is a loss of 1.
 */
export function judgeByShare<Move>(
  ranking: readonly RankedMove<Move>[],
  isPlayed: (move: Move) => boolean,
  blunderShare: number,
): { best: Move; loss: number; value: number } {
  const best = ranking[0]!;
  const { value } = ranking.find(({ move }) => isPlayed(move))!;
  const share = value < best.value ? 1 - value / best.value : 0;
  // Mirror images differ only by the rounding of their sums.
  const loss = share < 1e-9 ? 0 : share ** (Math.log(0.5) / Math.log(blunderShare));
  return { best: best.move, loss, value };
}
