import type { Move2048 } from '@tiletrio/engine';
import type { RankedMove } from '../types.ts';
import { packHalf } from './bitboard.ts';
import { createExpectimax, type Reach } from './expectimax.ts';
import { FINISH_POINTS, isFinish, isFinished } from './finish.ts';
import { loadNetwork, type Network } from './network.ts';

/** The rank of 128. A tile this large holds its cell for a long time. */
const LARGE = 7;

/** Games are lost while many large tiles wait for one merge, so that is where the time goes. */
const REACHES: readonly (Reach & { readonly largeTiles: number })[] = [
  { largeTiles: 7, extraDepth: 3, innerMargin: 5000, rootMargin: 8000 },
  { largeTiles: 6, extraDepth: 2, innerMargin: 4000, rootMargin: 6000 },
  { largeTiles: 5, extraDepth: 1, innerMargin: 1200, rootMargin: 2500 },
];
const FINISH_REACH: Reach = { extraDepth: 3, innerMargin: 8000, rootMargin: 16_000 };
/** A lower value mostly means a layout that the finish's network has never seen. */
const LEAST_TRUSTED = 0.35 * FINISH_POINTS;

const halves = (ranks: readonly number[]) => [packHalf(ranks.slice(0, 8)), packHalf(ranks.slice(8))] as const;

/** Gives a function that ranks a board, given also with its gaps closed, unless the usual search is enough for it. */
export async function loadHighEffort(network: Network) {
  const { weights } = await import('./weights-finish.ts');
  const finish = await loadNetwork(weights);
  const rankFinish = createExpectimax(
    (top, bottom) => (isFinished(top, bottom) ? FINISH_POINTS : finish(top, bottom)),
    FINISH_REACH,
    isFinished,
  );
  const searches = REACHES.map((reach) => ({ least: reach.largeTiles, search: createExpectimax(network, reach) }));

  return (ranks: readonly number[], closed: readonly number[]): RankedMove<Move2048>[] | undefined => {
    const finishing = isFinish(ranks) ? rankFinish(...halves(ranks)) : [];
    if (finishing.some(({ value }) => value >= LEAST_TRUSTED)) return finishing;
    const largeTiles = ranks.filter((rank) => rank >= LARGE).length;
    return searches.find(({ least }) => largeTiles >= least)?.search(...halves(closed));
  };
}
