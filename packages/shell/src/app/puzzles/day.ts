import type { GameId } from '@tiletrio/engine/core';
import type { Day } from '../../base/days.ts';
import { derive, type Store } from '../../base/store.ts';
import { monthOf, type Month } from '../../features/puzzles/calendar.ts';
import type { Progress } from '../../features/puzzles/records.ts';
import { createToday, dayNumber } from '../../features/puzzles/today.ts';
import type { Features } from '../features.ts';

export interface DayStatus {
  readonly day: Day;
  readonly number: number;
  readonly isToday: boolean;
  readonly streak: number;
  readonly puzzles: readonly ({ readonly game: GameId } & Progress)[];
  /** The games whose puzzle, and whose full-length daily, is still to be finished. */
  readonly puzzlesLeft: readonly GameId[];
  readonly dailiesLeft: readonly GameId[];
}

type Needs = Pick<Features, 'records' | 'dailies' | 'games'>;

/** Without a day, it follows the calendar. */
export function dayStatus(needs: Needs, fixed?: Day): Store<DayStatus> {
  const today = createToday(needs);
  const ids = needs.games.all.map(({ id }) => id);
  return derive(() => {
    const day = fixed ?? needs.dailies.today.get();
    return {
      day,
      number: dayNumber(day),
      isToday: day === needs.dailies.today.get(),
      streak: today.streak(),
      puzzles: ids.map((game) => ({ game, ...today.progress(day, game) })),
      puzzlesLeft: today.left(day).map(({ id }) => id),
      dailiesLeft: ids.filter((game) => !needs.dailies.of(game, day).result),
    };
  });
}

export const calendarMonth = (needs: Needs, within: Day): Store<Month> =>
  derive(() => monthOf(createToday(needs), within, needs.dailies.today.get()));
