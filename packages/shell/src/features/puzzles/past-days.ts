import { compare } from '../../base/compare.ts';
import type { Day } from '../../base/days.ts';
import type { Facts } from '../../storage/facts.ts';
import { isComparable, type DayResult } from './day-result.ts';
import { HEARTS } from './kept.ts';
import type { Today } from './today.ts';

export interface PastDays {
  readonly played: number;
  readonly solved: number;
  /** The days that ended with each number of hearts, from none up. A day that was lost has none. */
  readonly byHearts: readonly { readonly hearts: number; readonly days: number; readonly share: number }[];
}

const heartsWon = ({ state, hearts }: DayResult): number => (state === 'solved' ? hearts : 0);

/** All days have to be loaded. */
const resultsBut = (facts: Facts, { result }: Today, day?: Day) =>
  facts
    .all('day')
    .flatMap(({ id }) => (id === day ? [] : result(id)))
    .filter(isComparable);

export function pastDays(facts: Facts, today: Today): PastDays {
  const won = resultsBut(facts, today).map(heartsWon);
  const counts = Array.from({ length: HEARTS + 1 }, (_, hearts) => won.filter((each) => each === hearts).length);
  return {
    played: won.length,
    solved: won.length - counts[0]!,
    byHearts: counts.map((days, hearts) => ({ hearts, days, share: days / Math.max(1, ...counts) })),
  };
}

/** How many other days the player has, and how many of them this one beats: by hearts, and then by time. */
export function compareDay(facts: Facts, today: Today, day: Day): { beaten: number; others: number } {
  const rank = (result: DayResult) => [heartsWon(result), -result.seconds];
  const own = rank(today.result(day));
  const others = resultsBut(facts, today, day);
  return { beaten: others.filter((other) => compare(rank(other), own) < 0).length, others: others.length };
}
