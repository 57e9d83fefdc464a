import type { GameId } from '@tiletrio/engine/core';
import { loadPuzzles, type Puzzle, type PuzzleSet } from '@tiletrio/solvers/puzzles';
import { weekday, type Day } from '../../base/days.ts';
import { dayNumber } from './today.ts';

/** A Monday. The days before it have only the main set. */
const VARIED_FROM: Day = '2027-01-04';

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

/** The weekdays on which a game's puzzle comes from another set. */
const VARIETY: Partial<Record<GameId, { set: PuzzleSet; weekdays: number[] }>> = {
  '2048': { set: 'survive', weekdays: [2, 4, 5] },
  'colour-sort': { set: 'short', weekdays: [0] },
  solitaire: { set: 'survive', weekdays: [1, 3, 5] },
};

/** A set, which comes easiest first, is shared out among its weekdays, and each week takes the next of each share. */
export function scheduled(game: GameId, day: Day): { set: PuzzleSet; pick(puzzles: readonly Puzzle[]): Puzzle } {
  const other = day >= VARIED_FROM && VARIETY[game];
  const { set, weekdays } =
    other && other.weekdays.includes(weekday(day)) ? other : { set: 'main' as const, weekdays: EVERY_DAY };
  const week = Math.floor(Math.abs(dayNumber(day) - 1) / 7);
  return {
    set,
    pick(puzzles) {
      const share = Math.floor(puzzles.length / weekdays.length);
      return puzzles[weekdays.indexOf(weekday(day)) * share + (week % share)]!;
    },
  };
}

export async function puzzleOfDay(game: GameId, day: Day): Promise<Puzzle> {
  const { set, pick } = scheduled(game, day);
  return pick(await loadPuzzles(game, set));
}
