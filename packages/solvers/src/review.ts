import { loadReplay, type Result } from '@tiletrio/engine';
import { loadCoach } from './advisor.ts';

/** How a move compares with the advisor's. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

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

/** The loss at which a move earns half the credit of the best one. */
const HALF_CREDIT = 0.05;

function gradeOf(loss: number): Grade {
  if (loss === 0) return 'best';
  if (loss < 0.1) return 'good';
  if (loss < 0.25) return 'inaccuracy';
  return loss < 0.5 ? 'mistake' : 'blunder';
}

/** A timer would do, but hidden tabs slow timers to one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * Grades every move of a replay, or of its JSON text, against that game's advisor. A bad replay gives the same failed
 * result as `loadReplay`.
 *
 * @example
 * const result = await reviewGame(session.toReplay(), { signal: AbortSignal.timeout(60_000) });
 * if (result.ok) console.log(result.review.accuracy);
 */
export async function reviewGame(replay: unknown, options: ReviewOptions = {}): Promise<Result<{ review: Review }>> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const loaded = loadReplay(replay);
  if (!loaded.ok) return loaded;
  const { session } = loaded;
  const { game, length } = session;
  const coach = await loadCoach(game.id);

  const moves: ReviewedMove[] = [];
  let decisions = 0;
  let credit = 0;
  let sliceEnd = -Infinity;
  for (session.seek(0); session.canRedo; session.redo()) {
    const { state, cursor: index } = session;
    if (performance.now() >= sliceEnd) {
      onProgress?.(index, length);
      await nextTask();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const move = session.moveAt(index);
    const { best, loss, standing } = coach.judge(state, move);
    const played = game.formatMove(move);
    moves.push({
      index,
      played,
      best: loss === 0 ? played : game.formatMove(best),
      loss,
      grade: gradeOf(loss),
      standing,
    });
    if (game.legalMoves(state).length > 1) {
      decisions++;
      credit += 0.5 ** (loss / HALF_CREDIT);
    }
  }
  signal?.throwIfAborted();
  onProgress?.(length, length);
  return { ok: true, review: { accuracy: decisions === 0 ? 100 : (100 * credit) / decisions, moves } };
}
