import { addDays, weekday, type Day } from '../../base/days.ts';
import { FIRST_DAY, type Today } from './today.ts';

/** Any Monday to Sunday, to name the weekdays by. */
export const WEEK: readonly Day[] = Array.from({ length: 7 }, (_, index) => addDays(FIRST_DAY, index));

export interface CalendarDay {
  readonly day: Day;
  readonly date: number;
  /** `kept`: it counts for the streak. `played`: it was begun, but lost, left or played late. */
  readonly mark: 'kept' | 'played' | undefined;
  /** Whether it has puzzles yet. */
  readonly isOpen: boolean;
}

export interface Month {
  readonly days: readonly CalendarDay[];
  /** The first day's, from 0 for Monday. */
  readonly firstWeekday: number;
  /** A day in the month before and in the month after, where those have puzzles. */
  readonly earlier: Day | undefined;
  readonly later: Day | undefined;
}

/** The month that `within` lies in. */
export function monthOf({ result }: Today, within: Day, today: Day): Month {
  const first = `${within.slice(0, 7)}-01`;
  const open = (day: Day) => (day >= FIRST_DAY && day <= today ? day : undefined);
  function mark(day: Day): CalendarDay['mark'] {
    const { kept, state } = result(day);
    return kept ? 'kept' : state === 'open' ? undefined : 'played';
  }
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index))
    .filter((day) => day.slice(0, 7) === first.slice(0, 7))
    .map((day, index) => ({ day, date: index + 1, mark: mark(day), isOpen: open(day) !== undefined }));
  return {
    days,
    firstWeekday: weekday(first),
    earlier: open(addDays(first, -1)),
    later: open(addDays(first, days.length)),
  };
}
