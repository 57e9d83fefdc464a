import type { Move2048, State2048 } from '@tiletrio/engine';
import { rankOf } from '../rank-of.ts';
import type { Advisor, Cost, Judge } from '../types.ts';
import { judgeByShare } from '../verdict.ts';
import { packHalf } from './bitboard.ts';
import { clutter, linesOf } from './general.ts';
import type { Network } from './network.ts';
import { chanceOfGoal, type Evaluate } from './rollout.ts';

/** The expected points at which a player stands halfway between lost and safe. */
const EVEN_STANDING = 30_000;

/** The mean value of a new tile. */
const MEAN_TILE = 2.2;
/** A tile that is more moves away than this is too slow to play out, and the cost is the chance of lasting instead. */
const FURTHEST_GOAL = 250;
const LASTING = 100;

export function create2048Judge(
  rank: Advisor<State2048, Move2048>['rank'],
  network: Network,
  forNetwork: (state: State2048) => number[] | undefined,
): Judge<State2048, Move2048> {
  function evaluatorFor(state: State2048): Evaluate {
    if (forNetwork(state)) {
      return (board) => {
        const ranks = Array.from(board);
        const points = ranks.reduce((sum, tile) => sum + (tile === 0 ? 0 : (tile - 1) << tile), 0);
        return points + network(packHalf(ranks.slice(0, 8)), packHalf(ranks.slice(8)));
      };
    }
    const [rows = [], , columns = []] = linesOf(state.size);
    const lines = [...rows, ...columns];
    return (board) => -clutter(board, lines);
  }

  function cost(state: State2048, played: Move2048, best: Move2048): Cost {
    const ranks = forNetwork(state) ?? state.cells.map(rankOf);
    const tile = 2 * Math.max(...state.cells);
    const isNear = (tile - state.cells.reduce((sum, cell) => sum + cell)) / MEAN_TILE <= FURTHEST_GOAL;
    const goal = isNear ? { rank: Math.max(...ranks) + 1, moves: Infinity } : { rank: Infinity, moves: LASTING };
    const chanceAfter = (move: Move2048) => chanceOfGoal(ranks, move, goal, evaluatorFor(state));
    const chances = { withBest: chanceAfter(best), withPlayed: chanceAfter(played) };
    return isNear ? { type: 'tile', tile, ...chances } : { type: 'survival', moves: LASTING, ...chances };
  }

  return {
    cost,
    judge(state, played) {
      const isPlayed = (move: Move2048) => move === played;
      const { best, loss, value } = judgeByShare(rank(state), isPlayed, 0.05);
      return { best, loss, standing: forNetwork(state) ? 1 - 0.5 ** (value / EVEN_STANDING) : value };
    },
  };
}
