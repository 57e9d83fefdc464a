import type { Move2048, State2048 } from '@tiletrio/engine';
import { rankOf } from '../rank-of.ts';
import type { Coach, RankedMove } from '../types.ts';
import { judgeByShare } from '../verdict.ts';
import { MAX_RANK, packHalf } from './bitboard.ts';
import { createExpectimax } from './expectimax.ts';
import { rankAnyBoard } from './general.ts';
import { loadNetwork } from './network.ts';

/** The expected points at which a player stands halfway between lost and safe. */
const EVEN_STANDING = 30_000;

/**
 * The network has hardly seen a 32768. While some smaller tile is missing, halving every tile above that gap gives a
 * board that it does know, on which the same tiles can merge.
 */
function forNetwork({ size, cells }: State2048): number[] | undefined {
  const ranks = cells.map(rankOf);
  const largest = Math.max(...ranks);
  if (size !== 4 || largest > MAX_RANK) return undefined;
  if (largest < MAX_RANK) return ranks;
  let gap = MAX_RANK - 1;
  while (ranks.includes(gap)) gap--;
  // New tiles and their first merges would fill a low gap at once.
  return gap > 4 ? ranks.map((rank) => (rank > gap ? rank - 1 : rank)) : undefined;
}

export async function load2048Coach(): Promise<Coach<State2048, Move2048>> {
  // A file of its own, which bundlers name after it, so that a cache can tell the data from the code.
  const { weights } = await import('./weights.ts');
  const rankBitboard = createExpectimax(await loadNetwork(weights));

  function rank(state: State2048): RankedMove<Move2048>[] {
    if (state.over) return [];
    const ranks = forNetwork(state);
    if (ranks === undefined) return rankAnyBoard(state.cells.map(rankOf), state.size);
    return rankBitboard(packHalf(ranks.slice(0, 8)), packHalf(ranks.slice(8)));
  }

  return {
    rank,
    judge(state, played) {
      const { best, loss, value } = judgeByShare(rank(state), (move) => move === played, 0.05);
      return { best, loss, standing: forNetwork(state) ? 1 - 0.5 ** (value / EVEN_STANDING) : value };
    },
  };
}
