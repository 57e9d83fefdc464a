import { addDays, type Day } from '../../base/days.ts';
import type { GameSummary } from '../../play/definition.ts';
import type { Records } from '../../storage/records.ts';
import type { Dailies } from '../dailies/dailies.ts';
import { TODAY, UNTRIED, type Progress } from './records.ts';

/** A Monday. It is day number 1, and the first that has puzzles. */
export const FIRST_DAY: Day = '2025-12-29';

export const dayNumber = (day: Day): number => (Date.parse(day) - Date.parse(FIRST_DAY)) / 86_400_000 + 1;

/** From 0, for Monday, to 6. */
export const weekday = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

/** Each weekday has a seventh of the puzzles, which come easiest first, and each week takes the next of them. */
export function puzzleOfDay<Puzzle>(puzzles: readonly Puzzle[], day: Day): Puzzle {
  const band = Math.floor(puzzles.length / 7);
  const week = Math.floor(Math.abs(dayNumber(day) - 1) / 7);
  return puzzles[weekday(day) * band + (week % band)]!;
}

/** Each day's puzzles, one from each game. A derived store can read all of this. */
export interface Today {
  progress(day: Day, game: string): Progress;
  /** The games whose puzzle is still to be finished. */
  left(day: Day): GameSummary[];
  /** `kept`: it counts for the streak. `played`: something was done, but not enough, or too late. */
  standing(day: Day): 'kept' | 'played' | undefined;
  /** Days in a row, up to today or yesterday, with all the puzzles or any full-length daily finished. */
  streak(): number;
  /** A puzzle that is finished stays as it was finished. */
  note(day: Day, game: string, change: Partial<Progress>): void;
}

interface Needs {
  readonly records: Records;
  readonly dailies: Dailies;
  readonly games: { readonly all: readonly GameSummary[] };
}

export function createToday({ records, dailies, games }: Needs): Today {
  const month = (day: Day) => records.read(TODAY, day.slice(0, 7))?.days ?? {};
  const progress = (day: Day, game: string) => month(day)[day]?.[game] ?? UNTRIED;

  function standing(day: Day): ReturnType<Today['standing']> {
    const puzzles = games.all.map(({ id }) => progress(day, id));
    const long = games.all.map(({ id }) => dailies.of(id, day));
    if (puzzles.every(({ outcome, isLate }) => outcome && !isLate) || long.some(({ keptStreak }) => keptStreak))
      return 'kept';
    return puzzles.some((puzzle) => puzzle !== UNTRIED) || long.some(({ attempts, result }) => result || attempts[0])
      ? 'played'
      : undefined;
  }

  return {
    progress,
    standing,
    left: (day) => games.all.filter(({ id }) => !progress(day, id).outcome),
    streak() {
      const today = dailies.today.get();
      let length = standing(today) === 'kept' ? 1 : 0;
      for (let day = addDays(today, -1); standing(day) === 'kept'; day = addDays(day, -1)) length++;
      return length;
    },
    note(day, game, change) {
      const known = progress(day, game);
      if (known.outcome) return;
      const isLate = known === UNTRIED ? day !== dailies.today.get() : known.isLate;
      const days = month(day);
      records.write(
        TODAY,
        { days: { ...days, [day]: { ...days[day], [game]: { ...known, ...change, isLate } } } },
        day.slice(0, 7),
      );
    },
  };
}
