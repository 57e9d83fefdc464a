// What keeps a day.
import type { Day } from '../../base/days.ts';
import type { FactOf, Progress } from '../../storage/fact-schemas.ts';
import type { Facts } from '../../storage/facts.ts';

export const HEARTS = 5;

/** The id of the streak's fact. */
export const KEPT = 'today';

export const heartsSpent = ({ failures, hints }: Progress): number => failures.length + hints.length;

export const heartsLeft = (puzzles: readonly Progress[]): number =>
  puzzles.reduce((left, progress) => Math.max(0, left - heartsSpent(progress)), HEARTS);

export const keepsDay = ({ puzzles }: FactOf<'day'>, games: readonly string[]): boolean =>
  games.every((game) => puzzles[game]?.outcome && puzzles[game].outcome !== 'given-up' && !puzzles[game].isLate) &&
  heartsLeft(Object.values(puzzles)) > 0;

/** A day that was kept stays kept, whatever becomes of its games or of the rule that it was kept by. */
export const keptDay = (day: Day): FactOf<'streak'> => ({ kind: 'streak', id: KEPT, runs: [[day, day]] });

/** A day's puzzles may have been shared out between two devices, so that neither kept the day. */
export function keepMergedDays(facts: Facts, games: readonly string[]): void {
  facts.onChange((changed) =>
    facts.save(...changed.flatMap((fact) => (fact.kind === 'day' && keepsDay(fact, games) ? keptDay(fact.id) : []))),
  );
}
