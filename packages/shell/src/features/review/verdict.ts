import type { Breakdown, Grade, Review, ReviewedMove, TurningPoint } from '@tiletrio/solvers';
import { isSlip } from './slips.ts';

/** What a review has to say with the board at one position: of the move made there, or at the end, of the game. */
export type Verdict =
  | {
      readonly kind: 'decisive' | 'costliest' | 'turningPoint';
      readonly move: ReviewedMove;
      readonly point: TurningPoint;
    }
  | { readonly kind: 'breakdown'; readonly move: ReviewedMove; readonly breakdown: Breakdown }
  | { readonly kind: 'graded'; readonly move: ReviewedMove }
  | { readonly kind: 'badLuck' | 'clean' | 'unjudged' | 'noTurningPoint' | 'end'; readonly move?: undefined };

export function verdictAt({ accuracy, moves, turningPoints, breakdown, badLuck }: Review, cursor: number): Verdict {
  const move = moves[cursor];
  const point = turningPoints.find(({ index }) => index === cursor);
  if (move && point) {
    const first = point.decisive ? 'decisive' : 'costliest';
    return { kind: point === turningPoints[0] ? first : 'turningPoint', move, point };
  }
  if (move && breakdown?.index === cursor) return { kind: 'breakdown', move, breakdown };
  if (move) return { kind: 'graded', move };
  if (badLuck) return { kind: 'badLuck' };
  if (turningPoints.length > 0 || breakdown) return { kind: 'end' };
  if (moves.some(({ grade }) => isSlip(grade))) return { kind: 'noTurningPoint' };
  return { kind: accuracy === undefined ? 'unjudged' : 'clean' };
}

/** A structure can break on a forced move, or on a hint. */
export const isBlameless = ({ grade, fault }: ReviewedMove): boolean => grade === 'best' && !fault;

/** How grave it is. */
export function toneOf({ kind, move }: Verdict): Grade | 'summary' {
  if (kind !== 'breakdown') return move?.grade ?? 'summary';
  return isBlameless(move) ? 'summary' : 'blunder';
}

/** A review opens on what decided the game: its first turning point, else its breakdown, or the end if that was luck. */
export const openingCursor = ({ moves, turningPoints, breakdown, badLuck }: Review): number =>
  badLuck ? moves.length : ((turningPoints[0] ?? breakdown)?.index ?? moves.length);
