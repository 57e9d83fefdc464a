// What the player has to tell their clubs. It is read from the facts each time, so nothing waits in an outbox.
import type { Replay } from '@tiletrio/engine/core';
import { boardFor } from '@tiletrio/leaderboard/boards';
import type { DayScore } from '@tiletrio/leaderboard/clubs';
import { isSame } from '../../base/compare.ts';
import { addDays, type Day } from '../../base/days.ts';
import type { Fact, GameFact } from '../../storage/fact-schemas.ts';
import type { Facts } from '../../storage/facts.ts';
import { replayOf } from '../history/stored-game.ts';
import { dayResult, isComparable } from '../puzzles/day-result.ts';

/** A local fact: the ids of the best Classic games, so that all games have to be read only once. */
export const BEST_GAMES = 'club-bests';

/** For a day that is loaded. */
export function dayScore(facts: Facts, games: readonly string[], day: Day): DayScore | undefined {
  const result = dayResult(facts, games, day);
  if (!isComparable(result)) return undefined;
  return { isSolved: result.state === 'solved', hearts: result.hearts, seconds: result.seconds };
}

export async function lastWeek(facts: Facts, games: readonly string[], today: Day): Promise<Record<Day, DayScore>> {
  const days = Array.from({ length: 7 }, (_, back) => addDays(today, -back));
  await facts.load(days.map((day) => `day:${day}`));
  return Object.fromEntries(
    days.flatMap((day) => {
      const score = dayScore(facts, games, day);
      return score ? [[day, score]] : [];
    }),
  );
}

/** The score of a Classic game that a leaderboard would take. 0 for any other fact. */
export function classicScore(fact: Fact | undefined): number {
  if (fact?.kind !== 'game' || fact.origin !== 'dealt' || fact.mode !== 'classic') return 0;
  const { result, game, options } = fact;
  return result?.logLength && !result.assisted && boardFor(game, options) === `${game}-classic` ? result.score : 0;
}

/** The best of each game. Whatever was played or came in since the last call is in memory. */
export async function bestGames(facts: Facts): Promise<GameFact[]> {
  const known = facts.local<string[]>(BEST_GAMES);
  await (known ? facts.load(known.map((id) => `game:${id}`)) : facts.loadAll('game:'));
  const best = new Map<string, GameFact>();
  for (const game of facts.all('game'))
    if (classicScore(game) > classicScore(best.get(game.game))) best.set(game.game, game);
  const ids = [...best.values()].map(({ id }) => id).toSorted();
  if (!isSame(ids, known)) facts.setLocal(BEST_GAMES, ids);
  return [...best.values()];
}

/** A game up to its result, which undo may since have left. */
export const replayOfResult = (game: GameFact): Replay =>
  replayOf({ ...game, log: game.log.slice(0, game.result!.logLength), cursor: game.result!.moves });
