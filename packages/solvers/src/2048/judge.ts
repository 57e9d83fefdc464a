/*
 * Each search has a style, and thinks too little of sound moves in another. So a move is suspected only as far as both
 * searches dislike it, and is blamed in full only as far as it also brings the board nearer to locking up.
 */
import type { Move2048, State2048 } from '@tiletrio/engine';
import { LEAST_FALL } from '../grade.ts';
import { lossOf, mean, shortfalls } from '../risk.ts';
import type { Advisor, Cost, Judge, Verdict } from '../types.ts';
import { accuracyOf } from './accuracy.ts';
import { findBreakdown } from './breakdown.ts';
import { afterMove, rankAnyBoard } from './general.ts';
import { gridOf, ranksOf, type Grid } from './grid.ts';
import type { Network } from './network.ts';
import { byNetwork, byRuleOfThumb, chanceOfGoal, type Goal } from './rollout.ts';
import { createSurvival } from './survival.ts';

const LIMITS = { inaccuracy: 0.002, mistake: 0.04, blunder: 0.12 };

/** The new tiles over which the chance of locking up is worked out. */
const TILES_AHEAD = 4;
/** The part of a suspicion that counts with no sign of locking up. A large board forgives nearly everything. */
const unconfirmedPart = ({ openCells }: Grid) => (openCells <= 16 ? 0.03 : 0.004);
/** A suspicion too small to change a grade. */
const SLIGHT = 0.001;

/** The expected points at which a player stands halfway between lost and safe. */
const EVEN_STANDING = 30_000;

const ROLLOUTS = 200;
/** A tile is too far off to play out when the board lacks more than this of its value: about 200 moves. */
const FURTHEST_TILE = 440;
/** On a large board, two large tiles may never meet. */
const LONGEST_ROLLOUT = 600;

interface Learned {
  readonly network: Network;
  /** A board's ranks as the network is to see them, unless the board is beyond it. */
  ranksOf(state: State2048): number[] | undefined;
}

export function create2048Judge(
  rank: Advisor<State2048, Move2048>['rank'],
  learned?: Learned,
): Judge<State2048, Move2048> {
  function judge(state: State2048, played: Move2048): Verdict<Move2048> {
    const [ranks, grid] = [ranksOf(state), gridOf(state)];
    const hasNetwork = learned?.ranksOf(state) !== undefined;
    const ranking = rank(state);
    const at = ranking.findIndex(({ move }) => move === played);
    const boards = ranking.map(({ move }) => afterMove(ranks, grid, move));
    const survival = createSurvival(grid, 'random');
    const crowding = shortfalls(boards.map((board) => survival(board, TILES_AHEAD)))[at]!;

    const share = shortfalls(ranking.map(({ value }) => value))[at]!;
    let suspicion = share;
    // The second search is slow, so it is left out where it could lower only what is slight already.
    if (hasNetwork && suspicion > SLIGHT) {
      const second = rankAnyBoard(ranks, grid);
      const doubts = shortfalls(second.map(({ value }) => value));
      suspicion = Math.min(suspicion, doubts[second.findIndex(({ move }) => move === played)]!);
    }

    const risk = Math.max(Math.min(suspicion, crowding), unconfirmedPart(grid) * suspicion);
    const atBest = createSurvival(grid, 'safest');
    const chances = boards.map((board) => atBest(board, TILES_AHEAD));
    const blames = chances.map((chance) => Math.max(0, chances[0]! - chance));
    const { value } = ranking[at]!;
    return {
      best: ranking[0]!.move,
      loss: lossOf(risk, LIMITS),
      standing: hasNetwork ? 1 - 0.5 ** (value / EVEN_STANDING) : value,
      finding: crowding >= LIMITS.inaccuracy ? { code: 'nears-lock' } : { code: 'rates-lower', share },
      danger: 1 - chances[at]!,
      blame: blames[at]!,
      stake: mean(blames),
    };
  }

  function cost(state: State2048, played: Move2048, best: Move2048): Cost {
    const ranks = learned?.ranksOf(state) ?? ranksOf(state);
    const grid = gridOf(state);
    const evaluate = learned?.ranksOf(state) ? byNetwork(learned.network) : byRuleOfThumb(grid);
    const chancesOf = (goal: Goal) => ({
      withBest: chanceOfGoal(afterMove(ranks, grid, best), grid, goal, ROLLOUTS, evaluate),
      withPlayed: chanceOfGoal(afterMove(ranks, grid, played), grid, goal, ROLLOUTS, evaluate),
    });

    const tile = 2 * Math.max(...state.cells);
    if (tile - state.cells.reduce((sum, cell) => sum + cell) <= FURTHEST_TILE) {
      const chances = chancesOf({ rank: Math.max(...ranks) + 1, moves: LONGEST_ROLLOUT });
      if (chances.withBest - chances.withPlayed >= LEAST_FALL) return { type: 'tile', tile, ...chances };
    }
    // Where the game was in trouble either way, the difference shows only over a few moves.
    const lasting = (moves: number) => ({ type: 'survival' as const, moves, ...chancesOf({ moves }) });
    const long = lasting(grid.openCells <= 9 ? 20 : 50);
    return long.withBest - long.withPlayed >= LEAST_FALL ? long : lasting(5);
  }

  return { judge, cost, accuracy: accuracyOf, findBreakdown, hasLuck: true, mistakesLast: 50 };
}
