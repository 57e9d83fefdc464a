import type { BoardPage } from '@tiletrio/leaderboard/wire';
import { sql } from 'kysely';
import type { Db } from './schema.ts';

const PAGE_SIZE = 10;

/*
 * Counting the rows above an entry takes as long as the board is big. So `tallies` counts standings in buckets of
 * three widths, and a rank is summed from a few buckets of each, like the digits of a number.
 */
const COARSE = 14;
const MEDIUM = 7;
const EXACT = 0;

const sumOf = (shift: number, buckets: string) =>
  `(select coalesce(sum(entries), 0) from tallies where board = standings.board and shift = ${shift} and ${buckets})`;
const before = (shift: number) => `bucket < (standings.sort_key >> ${shift})`;
const beforeWithin = (shift: number, wider: number) =>
  `bucket >= ((standings.sort_key >> ${wider}) << ${wider - shift}) and ${before(shift)}`;

/** The rank of the row of `standings` in the enclosing query. */
export const rankOfStanding = sql.raw<number>(`cast(1
  + ${sumOf(COARSE, before(COARSE))}
  + ${sumOf(MEDIUM, beforeWithin(MEDIUM, COARSE))}
  + ${sumOf(EXACT, beforeWithin(EXACT, MEDIUM))}
  + (select count(*) from standings as tied
     where tied.board = standings.board and tied.sort_key = standings.sort_key and tied.arrival < standings.arrival)
  as integer)`);

const totalOf = (board: string) =>
  sql<number>`(select cast(sum(entries) as integer) from tallies where board = ${board} and shift = ${sql.lit(COARSE)})`;

/** A board's top ten and size, and the entry of one name. */
export async function readPage(db: Db, board: string, nameKey?: string): Promise<BoardPage> {
  const standings = db
    .selectFrom('standings')
    .innerJoin('scores', 'scores.arrival', 'standings.arrival')
    .select(['scores.id', 'scores.name', 'scores.score', 'scores.date'])
    .where('standings.board', '=', board);

  const top = await standings
    .select(['standings.name_key', totalOf(board).as('total')])
    .orderBy('standings.sort_key')
    .orderBy('standings.arrival')
    // A literal, so that one plan serves every call.
    .limit(sql.lit(PAGE_SIZE))
    .execute();
  const entries = top.map(({ id, name, score, date }, index) => ({ id, rank: index + 1, name, score, date }));
  const page = { entries, total: top[0]?.total ?? 0 };
  if (nameKey === undefined) return page;

  const own =
    entries[top.findIndex((row) => row.name_key === nameKey)] ??
    (await standings.select(rankOfStanding.as('rank')).where('standings.name_key', '=', nameKey).executeTakeFirst());
  return own ? { ...page, own } : page;
}
