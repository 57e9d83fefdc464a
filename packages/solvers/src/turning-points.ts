import type { GameId, Session } from '@tiletrio/engine';
import { findFault } from './explain.ts';
import { isNearlyBest, LEAST_FALL, MISTAKE } from './grade.ts';
import type { Fault } from './reason.ts';
import type { Coach, Cost } from './types.ts';

/** A move that changed the course of a game. */
export interface TurningPoint {
  /** Its place in the review's `moves`, which has the move played and the best one. */
  readonly index: number;
  readonly cost: Cost;
  /** Missing where no reason is sure. */
  readonly fault?: Fault;
  /** The moves to accept in its place, in the game's notation: the best first, then those nearly as good. */
  readonly goodMoves: readonly string[];
}

const MOST_POINTS = 3;
/** Working out a cost is slow, so only this many of the worst moves get one. */
const MOST_CANDIDATES = 6;
/** Mistakes closer together than this many moves are mostly one mistake, repeated. */
const LEAST_APART = 4;

const sizeOf = (cost: Cost) => (cost.type === 'moves' ? cost.wasted : cost.withBest - cost.withPlayed);

/** The mistakes that are worth costing: the worst, with room kept for those of the ending. */
function pickCandidates(losses: readonly number[], endingFrom: number): number[] {
  const worstFirst = [...losses.keys()].filter((at) => losses[at]! >= MISTAKE).sort((a, b) => losses[b]! - losses[a]!);
  const picked: number[] = [];
  function fill(indexes: readonly number[], most: number): void {
    for (const index of indexes) {
      if (picked.length < most && picked.every((other) => Math.abs(other - index) >= LEAST_APART)) picked.push(index);
    }
  }
  const ofEnding = worstFirst.filter((index) => index >= endingFrom);
  fill(ofEnding, MOST_POINTS);
  fill(worstFirst, MOST_CANDIDATES);
  return picked;
}

/**
 * The turning points among a game's moves: the costliest of those from `endingFrom` on, and then the rest by cost. It
 * moves the session's cursor, and awaits `pause` as it goes.
 */
export async function findTurningPoints(
  session: Session,
  coach: Coach,
  losses: readonly number[],
  endingFrom: number,
  pause: () => Promise<void>,
): Promise<TurningPoint[]> {
  const { game } = session;
  const costed = [];
  for (const index of pickCandidates(losses, endingFrom)) {
    await pause();
    session.seek(index);
    const { state } = session;
    const played = session.moveAt(index);
    const { best } = coach.judge(state, played);
    const cost = coach.cost(state, played, best);
    if (cost && sizeOf(cost) >= LEAST_FALL) costed.push({ index, state, played, best, cost });
  }
  costed.sort((a, b) => sizeOf(b.cost) - sizeOf(a.cost));
  const decisive = costed.findIndex(({ index }) => index >= endingFrom);
  if (decisive > 0) costed.unshift(...costed.splice(decisive, 1));

  const points: TurningPoint[] = [];
  for (const { index, state, played, best, cost } of costed.slice(0, MOST_POINTS)) {
    const goodMoves = new Set([game.formatMove(best)]);
    for (const move of game.legalMoves(state)) {
      await pause();
      if (isNearlyBest(coach.judge(state, move).loss)) goodMoves.add(game.formatMove(move));
    }
    const fault = findFault(game.id as GameId, state, played, best);
    points.push({ index, cost, ...(fault && { fault }), goodMoves: [...goodMoves] });
  }
  return points;
}
