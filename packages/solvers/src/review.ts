import { loadReplay, type Result } from '@tiletrio/engine';
import { loadCoach } from './advisor.ts';
import { checkOptions, describe, gameOfState, isSession } from './check-input.ts';
import { gradeOf, isNearlyBest, type Grade } from './grade.ts';
import { rateMove } from './rate-move.ts';
import type { Breakdown, Fault, Habit } from './reason.ts';
import { findTurningPoints, type TurningPoint } from './turning-points.ts';

/** One move of a reviewed game. */
export interface ReviewedMove {
  /** Counted from 0. The position before the move is `session.seek(index)`. */
  readonly index: number;
  /** The move that was made, in the game's notation. */
  readonly played: string;
  /** The move that a hint gives, in the game's notation. It is `played` when nothing was better. */
  readonly best: string;
  /** How much worse the move was than the best, from 0 to 1. */
  readonly loss: number;
  /** `loss` in a word. */
  readonly grade: Grade;
  /** How well the player stands after the move, from 0 to 1. */
  readonly standing: number;
  /** What is wrong with a slip. Any other move but the hint may have one as a warning. */
  readonly fault?: Fault;
  /** The fault's code, if it is one that players repeat and the best move was free of it. */
  readonly habit?: Habit;
}

/** A judgement of the decisions in a game. What was drawn after a move has no part in that move's grade. */
export interface Review {
  /** From 0 to 100. Undefined for rules that the solvers cannot judge, and where too little was at stake. */
  readonly accuracy: number | undefined;
  /** Every move of the game, in order. */
  readonly moves: readonly ReviewedMove[];
  /** At most three mistakes that had a real cost, the decisive one first. */
  readonly turningPoints: readonly TurningPoint[];
  /** How many moves showed each habit. */
  readonly habits: Readonly<Partial<Record<Habit, number>>>;
  /** 2048 only, in a game that locked up after its player had kept a corner. */
  readonly breakdown?: Breakdown;
  /** Whether the game was lost to what was drawn, and not to a mistake. False for a game that was not lost. */
  readonly badLuck: boolean;
}

/** The options of {@link reviewGame}. */
export interface ReviewOptions {
  /** Stops the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called with 0 at the start, now and then on the way, and with `total` at the end. Both count moves. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The longest stretch of work between turns of the event loop. The clock has no say in the result. */
const SLICE_MS = 40;

/** A game with a lower accuracy is never put down to luck. */
const SOUND_PLAY = 85;
/** Nor is one with a slip in this many last moves. */
const LAST_MOVES = 10;

/** A timer would do, but hidden tabs slow timers to one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/**
 * Grades every move of a replay, or of its JSON text, and finds the turning points. A bad replay gives the same failed
 * result as `loadReplay`.
 *
 * @example
 * const result = await reviewGame(session.toReplay(), { signal: AbortSignal.timeout(60_000) });
 * if (result.ok) console.log(result.review.accuracy);
 */
export async function reviewGame(replay: unknown, options: ReviewOptions = {}): Promise<Result<{ review: Review }>> {
  checkOptions(options);
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  if (isSession(replay) || gameOfState(replay)) {
    const message = `expected a replay, not ${describe(replay)}; pass session.toReplay()`;
    return { ok: false, error: { code: 'bad-replay', message } };
  }
  const loaded = loadReplay(replay);
  if (!loaded.ok) return loaded;
  const { session } = loaded;
  const { game, length } = session;
  const coach = await loadCoach(game.id, session.state);

  const moves: ReviewedMove[] = [];
  const decisions = [];
  const habits: Partial<Record<Habit, number>> = {};
  let sliceEnd = -Infinity;
  async function pause(done: number): Promise<void> {
    if (performance.now() < sliceEnd) return;
    onProgress?.(done, length);
    await nextTask();
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }

  const end = session.state;
  for (session.seek(0); session.canRedo; session.redo()) {
    const { state, cursor: index } = session;
    await pause(index);
    const move = session.moveAt(index);
    const verdict = rateMove(game, coach, state, move);
    const { best, loss, standing, fault, habit } = verdict;
    const played = game.formatMove(move);
    moves.push({
      index,
      played,
      best: loss === 0 ? played : game.formatMove(best),
      loss,
      grade: gradeOf(loss),
      standing,
      ...(fault && { fault }),
      ...(habit && { habit }),
    });
    if (habit) habits[habit] = (habits[habit] ?? 0) + 1;
    if (game.legalMoves(state).length > 1) decisions.push(verdict);
  }

  const stateAt = (cursor: number) => (session.seek(cursor), session.state);
  const accuracy = coach.accuracy(decisions, stateAt(0), end);
  // 2048 goes on after its win, and can then still lock up.
  const isLost = end.over && length > 0 && (!end.won || stateAt(length - 1).won);
  const breakdown = isLost ? coach.findBreakdown?.(stateAt, length) : undefined;
  const turningPoints = await findTurningPoints(session, coach, moves, isLost, () => pause(length - 1));
  const isSound =
    (accuracy ?? 0) >= SOUND_PLAY &&
    moves.slice(-LAST_MOVES).every(({ loss }) => isNearlyBest(loss)) &&
    moves.slice(-coach.mistakesLast).every(({ grade }) => grade !== 'blunder') &&
    turningPoints.every(({ index }) => index < length - coach.mistakesLast);
  const badLuck = isLost && !end.won && coach.hasLuck && isSound;
  signal?.throwIfAborted();
  onProgress?.(length, length);
  return {
    ok: true,
    review: { accuracy, moves, turningPoints, habits, badLuck, ...(breakdown && { breakdown }) },
  };
}
