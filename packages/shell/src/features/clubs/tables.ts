import type { GameId } from '@tiletrio/engine/core';
import type { ClubView, DayScore, Member } from '@tiletrio/leaderboard/clubs';
import { addDays, weekday, type Day } from '../../base/days.ts';

/** `hidden`: they have played, and the player has yet to. A day that was lost has no hearts. */
export type DayMark = { readonly day: Day } & (
  { readonly state: 'open' | 'hidden' } | ({ readonly state: 'solved' | 'lost' } & Omit<DayScore, 'isSolved'>)
);

export interface MemberRow extends Pick<Member, 'id' | 'name' | 'isYou'> {
  readonly today: DayMark;
  readonly week: readonly DayMark[];
  /** Of the days that are shown. */
  readonly hearts: number;
}

export interface ClubTables {
  /** Monday to Sunday. */
  readonly week: readonly Day[];
  /** The most hearts first, and then the least time. */
  readonly rows: readonly MemberRow[];
  /** Those who have played first, and the best of them at the top. */
  readonly today: readonly MemberRow[];
  readonly playedToday: number;
  /** Whether playing today would show more. */
  readonly hidesToday: boolean;
  /** For each game that has any, the highest first. */
  readonly bests: readonly {
    readonly game: GameId;
    readonly places: readonly (Member & { readonly score: number })[];
  }[];
}

function markOf({ days }: Member, day: Day): DayMark {
  const score = days[day];
  if (!score) return { day, state: score === null ? 'hidden' : 'open' };
  return {
    day,
    state: score.isSolved ? 'solved' : 'lost',
    hearts: score.isSolved ? score.hearts : 0,
    seconds: score.seconds,
  };
}

const sum = (marks: readonly DayMark[], figure: 'hearts' | 'seconds') =>
  marks.reduce((total, mark) => total + (mark.state === 'solved' ? mark[figure] : 0), 0);

const byResult = (a: readonly DayMark[], b: readonly DayMark[]) =>
  sum(b, 'hearts') - sum(a, 'hearts') || sum(a, 'seconds') - sum(b, 'seconds');

export function tablesOf({ members }: ClubView, games: readonly GameId[], today: Day): ClubTables {
  const week = Array.from({ length: 7 }, (_, index) => addDays(today, index - weekday(today)));
  const rows = members.map((member) => {
    const marks = week.map((day) => markOf(member, day));
    return { ...member, today: markOf(member, today), week: marks, hearts: sum(marks, 'hearts') };
  });
  const played = rows.filter((row) => row.today.state !== 'open');
  const placesIn = (game: string) =>
    members
      .map((member) => ({ ...member, score: member.bests[game] ?? 0 }))
      .filter(({ score }) => score > 0)
      .toSorted((a, b) => b.score - a.score);
  return {
    week,
    rows: rows.toSorted((a, b) => byResult(a.week, b.week)),
    today: [
      ...played.toSorted((a, b) => byResult([a.today], [b.today])),
      ...rows.filter((row) => !played.includes(row)),
    ],
    playedToday: played.length,
    hidesToday: rows.some((row) => row.today.state === 'hidden'),
    bests: games.map((game) => ({ game, places: placesIn(game) })).filter(({ places }) => places.length > 0),
  };
}
