import type { Session } from '@tiletrio/engine';
import { chanceOfLoss } from './explain.ts';
import { isNearlyBest, LEAST_FALL, MISTAKE } from './grade.ts';
import { rateMove } from './rate-move.ts';
import type { Fault } from './reason.ts';
import type { Coach, Cost } from './types.ts';

/** A move that changed the course of a game. */
export interface TurningPoint {
  /** Its place in the review's `moves`, which has the move played and the best one. */
  readonly index: number;
  /** Whether the game was lost by it. A slip that the player outlived never is. */
  readonly decisive: boolean;
  readonly cost: Cost;
  readonly fault: Fault;
  /** The moves to accept in its place, in the game's notation: the best first, then those nearly as good. */
  readonly goodMoves: readonly string[];
}

const MOST_POINTS = 3;
/** Working out a cost is slow, so only this many of the worst moves get one. */
const MOST_CANDIDATES = 6;
/** Mistakes closer together than this many moves are mostly one mistake, repeated. */
const LEAST_APART = 4;

const sizeOf = (cost: Cost) => (cost.type === 'moves' ? cost.wasted : cost.withBest - cost.withPlayed);

/** A move that left the player two thirds of their chance did not lose the game. */
const canDecide = (cost: Cost) => cost.type === 'moves' || cost.withPlayed < (2 / 3) * cost.withBest;

interface Graded {
  readonly index: number;
  readonly loss: number;
  readonly standing: number;
  readonly fault?: Fault;
}

/** The mistakes that are worth costing: the first that are far enough apart, with room kept for each list. */
function pickCandidates(...lists: (readonly Graded[])[]): Graded[] {
  const picked: Graded[] = [];
  for (const list of lists) {
    const most = Math.min(MOST_CANDIDATES, list === lists.at(-1) ? Infinity : picked.length + MOST_POINTS);
    for (const move of list) {
      const isApart = picked.every(({ index }) => Math.abs(index - move.index) >= LEAST_APART);
      if (picked.length < most && isApart) picked.push(move);
    }
  }
  return picked;
}

/**
 * The turning points among a game's moves: the decisive one, and then the rest by cost. It moves the session's cursor,
 * and awaits `pause` as it goes.
 */
export async function findTurningPoints(
  session: Session,
  coach: Coach,
  moves: readonly Graded[],
  isLost: boolean,
  pause: () => Promise<void>,
): Promise<TurningPoint[]> {
  const { game } = session;
  function choiceAt(index: number) {
    session.seek(index);
    const { state } = session;
    const played = session.moveAt(index);
    return { state, played, best: rateMove(game, coach, state, played).best };
  }

  /** A gamble that came off is outlived, and so is a slip of which the player later made up the greater part. */
  function isOutlived({ index, standing, fault }: Graded): boolean {
    if (!coach.hasLuck) return false;
    if (fault?.code === 'risks-loss' || index < moves.length - coach.mistakesLast) return true;
    const { state, best } = choiceAt(index);
    const halfway = (standing + coach.judge(state, best).standing) / 2;
    return moves.some((later) => later.index > index && later.standing > halfway);
  }

  const mistakes = moves.filter(({ loss }) => loss >= MISTAKE).sort((a, b) => b.loss - a.loss);
  const fatal = mistakes.filter((move) => isLost && move === moves.at(-1) && move.fault?.code === 'risks-loss');
  const lasting: Graded[] = [];
  for (const move of isLost ? mistakes : []) {
    await pause();
    if (!isOutlived(move)) lasting.push(move);
  }

  const costed = [];
  for (const move of pickCandidates(fatal, lasting, mistakes)) {
    await pause();
    const { state, played, best } = choiceAt(move.index);
    let cost = coach.cost(state, played, best);
    if (fatal.includes(move) && !(cost && sizeOf(cost) >= LEAST_FALL)) {
      const lasts = (choice: unknown) => 1 - chanceOfLoss(game, state, choice);
      cost = { type: 'survival', moves: 1, withBest: lasts(best), withPlayed: lasts(played) };
    }
    if (cost && (fatal.includes(move) || sizeOf(cost) >= LEAST_FALL)) costed.push({ move, state, best, cost });
  }
  costed.sort((a, b) => sizeOf(b.cost) - sizeOf(a.cost));
  const decisive = costed.find(({ move, cost }) =>
    fatal.length > 0 ? fatal.includes(move) : lasting.includes(move) && canDecide(cost),
  );
  costed.sort((a, b) => Number(b === decisive) - Number(a === decisive));

  const points: TurningPoint[] = [];
  for (const point of costed.slice(0, MOST_POINTS)) {
    const { move, state, best, cost } = point;
    const goodMoves = new Set([game.formatMove(best)]);
    for (const other of game.legalMoves(state)) {
      await pause();
      if (isNearlyBest(rateMove(game, coach, state, other).loss)) goodMoves.add(game.formatMove(other));
    }
    const { index, fault } = move;
    points.push({ index, decisive: point === decisive, cost, fault: fault!, goodMoves: [...goodMoves] });
  }
  return points;
}
