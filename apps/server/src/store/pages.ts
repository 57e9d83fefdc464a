import type { BoardPage } from '@tiletrio/leaderboard/wire';
import type { Db } from './schema.ts';
import { rankOfStanding, totalOf } from './tallies.ts';

const PAGE_SIZE = 10;

/** A board's top ten and size, and the entry of one name. */
export async function readPage(db: Db, board: string, nameKey?: string): Promise<BoardPage> {
  const standings = db
    .selectFrom('standings')
    .innerJoin('scores', 'scores.id', 'standings.id')
    .select(['scores.id', 'scores.name', 'scores.score', 'scores.date'])
    .where('standings.board', '=', board);

  const top = await standings
    .select(['standings.name_key', totalOf(board).as('total')])
    .orderBy('standings.sort_key')
    .orderBy('standings.arrival')
    .limit(PAGE_SIZE)
    .execute();
  const entries = top.map(({ id, name, score, date }, index) => ({ id, rank: index + 1, name, score, date }));
  const page = { entries, total: top[0]?.total ?? 0 };
  if (nameKey === undefined) return page;

  const own =
    entries[top.findIndex((row) => row.name_key === nameKey)] ??
    (await standings.select(rankOfStanding.as('rank')).where('standings.name_key', '=', nameKey).executeTakeFirst());
  return own ? { ...page, own } : page;
}
