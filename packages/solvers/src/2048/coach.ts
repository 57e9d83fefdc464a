import type { Move2048, State2048 } from '@tiletrio/engine';
import { rankOf } from '../rank-of.ts';
import type { Coach, RankedMove } from '../types.ts';
import { MAX_RANK, packHalf } from './bitboard.ts';
import { closeGaps } from './close-gaps.ts';
import { createExpectimax } from './expectimax.ts';
import { afterMove, rankAnyBoard } from './general.ts';
import { gridOf, isStandard, ranksOf } from './grid.ts';
import { create2048Judge } from './judge.ts';
import { loadNetwork } from './network.ts';
import { createSurvival } from './survival.ts';

/** The board as the network is to see it, unless it is beyond the network. */
function forNetwork(state: State2048): number[] | undefined {
  const ranks = ranksOf(state);
  if (!isStandard(state) || Math.max(...ranks) > MAX_RANK) return undefined;
  const closed = closeGaps(ranks);
  // Two 32768s do not merge on the bitboard.
  return closed.includes(MAX_RANK) ? undefined : closed;
}

/** The searches count points, and would put a win off. One that cannot lock the board is worth as much as any move. */
function winsFirst(state: State2048, ranking: RankedMove<Move2048>[]): RankedMove<Move2048>[] {
  if (state.won || state.cells.filter((tile) => 2 * tile === state.target).length < 2) return ranking;
  const [ranks, grid] = [ranksOf(state), gridOf(state)];
  const wins = ranking.filter(({ move }) => {
    const board = afterMove(ranks, grid, move);
    return board.includes(rankOf(state.target)) && createSurvival(grid, 'safest')(board, 1) > 0.999;
  });
  const { value } = ranking[0]!;
  return [...wins.map(({ move }) => ({ move, value })), ...ranking.filter((ranked) => !wins.includes(ranked))];
}

function rankByRuleOfThumb(state: State2048): RankedMove<Move2048>[] {
  return state.over ? [] : winsFirst(state, rankAnyBoard(ranksOf(state), gridOf(state)));
}

export const createAnyBoardCoach = (): Coach<State2048, Move2048> => ({
  rank: rankByRuleOfThumb,
  ...create2048Judge(rankByRuleOfThumb),
});

export async function load2048Coach(): Promise<Coach<State2048, Move2048>> {
  // A file of its own, which bundlers name after it, so that a cache can tell the data from the code.
  const { weights } = await import('./weights.ts');
  const network = await loadNetwork(weights);
  const rankBitboard = createExpectimax(network);

  function rank(state: State2048): RankedMove<Move2048>[] {
    const ranks = state.over ? undefined : forNetwork(state);
    if (!ranks) return rankByRuleOfThumb(state);
    return winsFirst(state, rankBitboard(packHalf(ranks.slice(0, 8)), packHalf(ranks.slice(8))));
  }

  let highEffort: typeof rank | undefined;
  async function loadHighEffort() {
    const rankWithCare = await (await import('./high-effort.ts')).loadHighEffort(network);
    return (state: State2048) => {
      const ranks = state.over ? undefined : forNetwork(state);
      const ranking = ranks && rankWithCare(ranksOf(state), ranks);
      return ranking ? winsFirst(state, ranking) : rank(state);
    };
  }

  return {
    rank,
    loadHighEffort: async () => (highEffort ??= await loadHighEffort()),
    ...create2048Judge(rank, { network, ranksOf: forNetwork }),
  };
}
