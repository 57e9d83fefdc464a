import { scoreOf } from '@tiletrio/leaderboard/score';
import * as v from 'valibot';
import { addDays, dayAt, dayOfDaily, midnight, type Day } from '../../base/days.ts';
import { createStore, type Store, type Unsubscribe } from '../../base/store.ts';
import type { Clock } from '../../platform/platform.ts';
import { beats, counts, type GameSummary } from '../../play/definition.ts';
import { isWin, type Match } from '../../play/match.ts';
import { recordKind, type Records } from '../../storage/records.ts';
import { Count, Id } from '../../storage/schemas.ts';
import type { Notices } from '../notices/notices.ts';

const DailySchema = v.object({
  /** The games that have made a move with the day's seed, by any way in. Two are enough to know. */
  attempts: v.optional(v.array(Id), []),
  best: v.optional(Count),
  /** The first that was finished by hand. */
  result: v.optional(v.object({ score: Count, won: v.boolean() })),
  keptStreak: v.optional(v.boolean(), false),
});

/** What the player did with one game's daily on one day. */
export type Daily = v.InferOutput<typeof DailySchema>;

/** By `game:YYYY-MM`. It outlives the games themselves, so that deleting one costs no streak. */
export const DAILIES = recordKind('dailies', 1, v.object({ days: v.record(v.string(), DailySchema) }));

/** A derived store can read all of this. */
export interface Dailies {
  readonly today: Store<Day>;
  of(game: string, day: Day): Daily;
  /** Whether a game other than this one has made a move with that day's seed. */
  isRehearsed(game: string, day: Day, id: string): boolean;
  /** Days in a row with a finished daily, up to today or yesterday. */
  streak(game: string): number;
  /** Adds to what is known of a day, and takes nothing away. */
  add(game: GameSummary, day: Day, daily: Partial<Daily>): void;
  follow(match: Match): Unsubscribe;
}

const UNTRIED: Daily = { attempts: [], keptStreak: false };
const MINUTE = 60_000;

interface Needs {
  readonly records: Records;
  readonly clock: Clock;
  readonly notices: Notices;
}

export function createDailies({ records, clock, notices }: Needs): Dailies {
  const today = createStore(dayAt(clock.now()));
  const monthId = (game: string, day: Day) => `${game}:${day.slice(0, 7)}`;
  const month = (game: string, day: Day) => records.read(DAILIES, monthId(game, day))?.days ?? {};
  const of = (game: string, day: Day) => month(game, day)[day] ?? UNTRIED;
  const isRehearsed = (game: string, day: Day, id: string) => of(game, day).attempts.some((other) => other !== id);

  // At least each minute, since timers stand still while a device sleeps.
  function followDate(): void {
    today.set(dayAt(clock.now()));
    clock.after(Math.min(MINUTE, midnight(clock.now(), 1) - clock.now()), followDate);
  }
  followDate();

  function add(
    { id, scoring }: GameSummary,
    day: Day,
    { attempts = [], best, result, keptStreak }: Partial<Daily>,
  ): void {
    const known = of(id, day);
    const daily: Daily = {
      attempts: [...new Set([...known.attempts, ...attempts])].slice(0, 2),
      best: best !== undefined && beats(scoring, best, known.best) ? best : known.best,
      result: known.result ?? result,
      keptStreak: known.keptStreak || Boolean(keptStreak),
    };
    if (JSON.stringify(daily) === JSON.stringify(known)) return;
    records.write(DAILIES, { days: { ...month(id, day), [day]: daily } }, monthId(id, day));
  }

  return {
    today,
    of,
    isRehearsed,
    add,
    streak(game) {
      let day = of(game, today.get()).keptStreak ? today.get() : addDays(today.get(), -1);
      let length = 0;
      for (; of(game, day).keptStreak; day = addDays(day, -1)) length++;
      return length;
    },
    follow(match) {
      const { definition, mode, session } = match;
      const day = dayOfDaily(session.options.seed);
      if (day === undefined) return () => undefined;

      function checkFairness(isFirstMove: boolean): void {
        const { id, firstAttempt, isLate } = match.facts.get();
        if (!mode.countsForStreak || session.state.over) return;
        if (isFirstMove && !isLate && day !== dayAt(clock.now())) {
          match.note({ isLate: true, origin: 'practice' });
          notices.show('pastDaily');
        } else if (firstAttempt && isRehearsed(definition.id, day!, id)) {
          match.note({ firstAttempt: false });
          if (session.length > 0) notices.show('dailyRehearsed');
        }
      }

      let hasBegun = session.length > 0;
      checkFairness(!hasBegun);
      if (hasBegun) add(definition, day, { attempts: [match.facts.get().id] });

      return match.onChange((change) => {
        if (change === 'followed') hasBegun = session.length > 0;
        if (change !== 'play') return;
        checkFairness(!hasBegun);
        hasBegun = true;
        const { id, autoPlayed, isLate } = match.facts.get();
        const score = scoreOf(session.state);
        const ending = match.ending.get();
        const isOwn = mode.countsForStreak && !autoPlayed;
        add(definition, day, {
          attempts: [id],
          best: isOwn && counts(definition.scoring, session.state) ? score : undefined,
          ...(isOwn && ending && { result: { score, won: isWin(ending) }, keptStreak: !isLate }),
        });
      });
    },
  };
}
