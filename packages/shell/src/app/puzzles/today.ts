import { pictureOf, type Scene } from '@tiletrio/board';
import type { GameId } from '@tiletrio/engine/core';
import type { Puzzle } from '@tiletrio/solvers/puzzles';
import { dailyId, weekday, type Day } from '../../base/days.ts';
import { modeAddress } from '../../base/routes.ts';
import { createStore, derive, type Store } from '../../base/store.ts';
import { monthOf, type Month } from '../../features/puzzles/calendar.ts';
import { hasEnded, isComparable } from '../../features/puzzles/day-result.ts';
import { HEARTS } from '../../features/puzzles/kept.ts';
import { compareDay, pastDays, type PastDays } from '../../features/puzzles/past-days.ts';
import { puzzleOfDay } from '../../features/puzzles/schedule.ts';
import { createToday } from '../../features/puzzles/today.ts';
import { common } from '../../messages/en/common.ts';
import { today as section } from '../../messages/en/today.ts';
import type { GameDefinition } from '../../play/definition.ts';
import type { Features } from '../features.ts';
import type { PageBase } from '../page.ts';
import { minutesToMidnight } from './countdown.ts';
import { dayStatus, todayAddress, type DayStatus } from './day.ts';
import { dayText } from './share-text.ts';

export { todayAddress, type DayStatus } from './day.ts';
export { WEEK, type CalendarDay } from '../../features/puzzles/calendar.ts';
export type { PastDays } from '../../features/puzzles/past-days.ts';
export { wordProgress } from '../../features/puzzles/wording.ts';

/** How a day ended. Its words are from the catalogue. */
export interface DayEnding {
  readonly title: string;
  /** With the player's other days, and this day's place among them. */
  readonly comparison: string | undefined;
  readonly days: PastDays;
  readonly shareText: string;
}

/** One day's puzzles, with the calendar. */
export interface TodayPage extends PageBase {
  readonly kind: 'today';
  readonly day: Day;
  /** From 0, on Monday, to 6. */
  readonly difficulty: number;
  readonly puzzles: readonly { definition: GameDefinition; puzzle: Puzzle; picture: Scene; address: string }[];
  readonly status: Store<DayStatus>;
  readonly ending: Store<DayEnding | undefined>;
  /** From the catalogue: what is at stake, until the day ends. */
  readonly stakes: Store<string>;
  /** Another day, which can still be kept. */
  readonly unfinished: Store<Day | undefined>;
  /** The full-length dailies. `detail` is from the catalogue. */
  readonly extras: Store<readonly { game: GameId; address: string; isDone: boolean; detail: string | undefined }[]>;
  readonly minutesLeft: Store<number>;
  readonly month: Store<Month>;
  /** Turns the calendar to the month of this day. */
  showMonth(within: Day): void;
}

function endingOf(needs: Features, status: DayStatus): DayEnding {
  const { day, state, hearts } = status;
  const { endings, compared, shared } = needs.translate(section);
  const today = createToday(needs);
  const { beaten, others } = compareDay(needs.facts, today, day);
  const isCompared = state === 'solved' && isComparable(status) && others > 0;
  const word = (text: typeof compared) =>
    isCompared ? (beaten === others ? text.best : text.place(others + 1 - beaten, others + 1)) : undefined;
  const isFlawless = state === 'solved' && hearts === HEARTS && status.puzzles.every(({ mistakes }) => !mistakes);
  return {
    title: endings[isFlawless ? 'flawless' : state === 'solved' ? state : hearts > 0 ? 'givenUp' : 'outOfHearts'],
    comparison: word(compared),
    days: pastDays(needs.facts, today),
    shareText: dayText(needs, status, word(shared.compared)),
  };
}

export async function prepareToday(needs: Features, day: Day): Promise<() => TodayPage> {
  const { games, dailies, reopen, platform, translate } = needs;
  const puzzles = await Promise.all(
    games.all.map(async ({ id }) => {
      const [definition, puzzle] = await Promise.all([games.load(id), puzzleOfDay(id, day)]);
      const picture = pictureOf(definition.view, definition.game.start(puzzle.options));
      return { definition, puzzle, picture, address: todayAddress(day, id) };
    }),
  );
  const text = translate(section);
  const today = createToday(needs);
  const status = dayStatus(needs, day);
  const within = createStore(day);

  const extras = () =>
    games.all.map(({ id, scoring }) => {
      const { result, attempts } = dailies.of(id, day);
      const score = result && translate(common).scores[scoring.unit](result.score);
      const detail = score ? (result.won ? text.won : text.played)(score) : attempts[0] && text.begun;
      return { game: id, address: modeAddress(id, dailyId(day)), isDone: result !== undefined, detail };
    });

  return () => ({
    kind: 'today',
    title: 'today',
    day,
    difficulty: weekday(day),
    puzzles,
    status,
    ending: derive(() => (hasEnded(status.get()) ? endingOf(needs, status.get()) : undefined)),
    stakes: derive(() => {
      if (!today.isOnTime(day)) return text.practice;
      return status.get().puzzles.some(({ outcome }) => outcome === 'given-up') ? text.gaveUp : text.stakes;
    }),
    unfinished: derive(() => (today.unfinished() === day ? undefined : today.unfinished())),
    extras: derive(extras),
    minutesLeft: minutesToMidnight(platform.clock),
    month: derive(() => monthOf(today, within.get(), dailies.today.get())),
    showMonth: within.set,
    close: dailies.today.subscribe(() => reopen()),
  });
}
