import { loadReplay, type Result } from '@tiletrio/engine';
import { loadCoach } from './advisor.ts';
import { checkOptions, describe, gameOfState, isSession } from './check-input.ts';
import { BLUNDER, gradeOf, type Grade } from './grade.ts';
import { findTurningPoints, type TurningPoint } from './turning-points.ts';
import type { Verdict } from './types.ts';

/** One move of a reviewed game. */
export interface ReviewedMove {
  /** Counted from 0. The position before the move is `session.seek(index)`. */
  readonly index: number;
  /** The move that was made, in the game's notation. */
  readonly played: string;
  /** The advisor's move, in the game's notation. It is `played` when nothing was better. */
  readonly best: string;
  /** How much worse the move was than the best, from 0 to 1. */
  readonly loss: number;
  /** `loss` in a word. */
  readonly grade: Grade;
  /** How well the player stands after the move, from 0 to 1. */
  readonly standing: number;
}

/** A judgement of the decisions in a game. What was drawn after a move has no part in that move's grade. */
export interface Review {
  /** From 0 to 100. Moves that were forced do not count. */
  readonly accuracy: number;
  /** Every move of the game, in order. */
  readonly moves: readonly ReviewedMove[];
  /** At most three mistakes that had a real cost, the decisive one first. */
  readonly turningPoints: readonly TurningPoint[];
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
const SOUND_PLAY = 90;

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
  const coach = await loadCoach(game.id);

  const moves: ReviewedMove[] = [];
  const decisions: Verdict<unknown>[] = [];
  let sliceEnd = -Infinity;
  async function pause(done: number): Promise<void> {
    if (performance.now() < sliceEnd) return;
    onProgress?.(done, length);
    await nextTask();
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }

  const { won, over } = session.state;
  for (session.seek(0); session.canRedo; session.redo()) {
    const { state, cursor: index } = session;
    await pause(index);
    const move = session.moveAt(index);
    const verdict = coach.judge(state, move);
    const { best, loss, standing } = verdict;
    const played = game.formatMove(move);
    moves.push({
      index,
      played,
      best: loss === 0 ? played : game.formatMove(best),
      loss,
      grade: gradeOf(loss),
      standing,
    });
    if (game.legalMoves(state).length > 1) decisions.push(verdict);
  }

  const accuracy = decisions.length === 0 ? 100 : coach.accuracy(decisions);
  const losses = moves.map(({ loss }) => loss);
  // A mistake before this move was outlived, and did not end the game.
  const endingFrom = over ? Math.max(0, length - coach.mistakesLast) : 0;
  const turningPoints = await findTurningPoints(session, coach, losses, endingFrom, () => pause(length - 1));
  const isAtFault =
    accuracy < SOUND_PLAY ||
    turningPoints.some(({ index }) => index >= endingFrom) ||
    losses.slice(endingFrom).some((loss) => loss >= BLUNDER);
  const badLuck = over && !won && length > 0 && game.id !== 'colour-sort' && !isAtFault;
  signal?.throwIfAborted();
  onProgress?.(length, length);
  return {
    ok: true,
    review: { accuracy, moves, turningPoints, badLuck },
  };
}
