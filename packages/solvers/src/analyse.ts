import { games, type Game, type ColourSortState, type GameId, type Result } from '@tiletrio/engine';
import { loadCoach } from './advisor.ts';
import { solveColourSort } from './colour-sort/solve.ts';
import { explainHint } from './explain.ts';
import { gradeOf, isNearlyBest, type Grade } from './grade.ts';
import { meritOfHint } from './hint.ts';
import { readPosition, type PositionOptions } from './position.ts';
import { rateMove } from './rate-move.ts';
import type { Fault, Merit } from './reason.ts';

/** A legal move, judged as a review would judge it. */
export interface RatedMove {
  /** In the game's notation. */
  readonly move: string;
  /** The advisor's value, as `rank` gives it. */
  readonly value: number;
  /** How much worse it is than the best move, from 0 to 1. */
  readonly loss: number;
  readonly grade: Grade;
  /** Whether it is as good as the best move, or nearly. */
  readonly nearlyBest: boolean;
  /** What is good about a move that is nearly the best, where that is sure. */
  readonly merit?: Merit;
  /** What is wrong with any other move; or a warning, in place of the merit, of a bad habit. */
  readonly fault?: Fault;
}

/** What {@link analysePosition} says of a position. */
export interface Analysis {
  readonly game: GameId;
  /** The position as it was read, in the engine's notation. */
  readonly position: string;
  readonly won: boolean;
  readonly over: boolean;
  /** Every legal move: the hint first, and then by `loss`. */
  readonly moves: readonly RatedMove[];
  /** Colour Sort only, if one was found. It is `optimal` when no shorter one can exist. */
  readonly solution?: { readonly moves: readonly string[]; readonly optimal: boolean };
}

/**
 * Rates every move of a position, which is given as `readPosition` takes it. One that it refuses gives its error.
 *
 * @example
 * const result = await analysePosition('4 . . ./. . 2 ./2 4 . ./16 16 . .');
 * if (result.ok) for (const { move, grade } of result.analysis.moves) console.log(move, grade);
 */
export async function analysePosition(
  input: unknown,
  options: PositionOptions = {},
): Promise<Result<{ analysis: Analysis }>> {
  const read = readPosition(input, options);
  if (!read.ok) return read;
  const { game: id, position, state } = read;
  const game: Game = games[id];
  const coach = await loadCoach(id, state);

  const moves: RatedMove[] = [];
  for (const { move, value } of coach.rank(state)) {
    const { best, loss, fault } = rateMove(game, coach, state, move);
    const isHint = game.formatMove(move) === game.formatMove(best);
    const nearlyBest = isNearlyBest(loss);
    const merit = isHint ? meritOfHint(game, state, move) : nearlyBest && !fault && explainHint(id, state, move);
    const rated = { move: game.formatMove(move), value, loss, grade: gradeOf(loss), nearlyBest };
    moves[isHint ? 'unshift' : 'push']({ ...rated, ...(merit && { merit }), ...(fault && { fault }) });
  }
  moves.sort((a, b) => a.loss - b.loss);

  const solved = id === 'colour-sort' ? solveColourSort(state as ColourSortState) : undefined;
  const solution = solved?.ok && { moves: solved.moves.map((move) => game.formatMove(move)), optimal: solved.optimal };
  const { won, over } = state;
  return { ok: true, analysis: { game: id, position, won, over, moves, ...(solution && { solution }) } };
}
