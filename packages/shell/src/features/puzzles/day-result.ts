import type { Day } from '../../base/days.ts';
import type { Facts } from '../../storage/facts.ts';
import { heartsLeft, KEPT } from './kept.ts';

export interface DayResult {
  /** The last two are final: every puzzle has ended, or the hearts have run out. */
  readonly state: 'open' | 'begun' | 'solved' | 'lost';
  /** Whether it counts for the streak. */
  readonly kept: boolean;
  readonly hearts: number;
  /** 0 for a day that 0.2.0 stored. */
  readonly seconds: number;
  /** It was played after its day, as practice. */
  readonly isLate: boolean;
}

export const hasEnded = ({ state }: DayResult): boolean => state === 'solved' || state === 'lost';

/** Whether it can be set against other days: it was played to its end on its day, for hearts and against the clock. */
export const isComparable = (result: DayResult): boolean => hasEnded(result) && !result.isLate && result.seconds > 0;

/** For a day that is loaded. A derived store can call it. */
export function dayResult(facts: Facts, games: readonly string[], day: Day): DayResult {
  const puzzles = games.flatMap((game) => facts.get('day', day)?.puzzles[game] ?? []);
  const outcomes = puzzles.flatMap(({ outcome }) => outcome ?? []);
  const kept = (facts.get('streak', KEPT)?.runs.findLast(([first]) => first <= day)?.[1] ?? '') >= day;
  const isLate = puzzles.some((puzzle) => puzzle.isLate);
  const isSolved = outcomes.filter((outcome) => outcome === 'solved').length === games.length;
  // Hearts that another device spent meanwhile add up, but cannot take the last from a day that was won.
  const hearts = Math.max(heartsLeft(puzzles), kept && isSolved && !isLate ? 1 : 0);
  const ending = isSolved && hearts > 0 ? 'solved' : 'lost';
  return {
    state: hearts === 0 || outcomes.length === games.length ? ending : puzzles.length > 0 ? 'begun' : 'open',
    kept,
    hearts,
    seconds: Math.ceil(puzzles.reduce((sum, { elapsed }) => sum + elapsed, 0) / 1000),
    isLate,
  };
}
