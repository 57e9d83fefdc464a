import { sql } from 'kysely';
import type { Db, NewScore, Standing } from './schema.ts';
import { rankOfStanding, updateTallies } from './tallies.ts';

export interface Added {
  /** False for a repeat. */
  readonly created: boolean;
  /** The rank of the name's best score. */
  readonly rank: number;
}

/** Keeps other writers from the board until the transaction ends, and returns the first of `count` arrival numbers. */
export async function lockBoard(db: Db, board: string, count: number): Promise<number> {
  const { arrivals } = await db
    .insertInto('boards')
    .values({ board, arrivals: count })
    .onConflict((conflict) =>
      conflict.column('board').doUpdateSet({ arrivals: sql`boards.arrivals + excluded.arrivals` }),
    )
    .returning('arrivals')
    .executeTakeFirstOrThrow();
  return arrivals - count;
}

/** Makes each of these scores its name's standing, unless the name has one as good. */
export async function promote(db: Db, board: string, candidates: readonly Standing[]): Promise<void> {
  if (candidates.length === 0) return;
  const held = await db
    .selectFrom('standings')
    .select(['name_key', 'sort_key'])
    .where('board', '=', board)
    .where(
      'name_key',
      'in',
      candidates.map((candidate) => candidate.name_key),
    )
    .execute();

  const toBeat = new Map(held.map((standing) => [standing.name_key, standing.sort_key]));
  const promoted = new Map<string, Standing>();
  for (const { name_key, sort_key, arrival, id } of candidates) {
    if (sort_key >= (toBeat.get(name_key) ?? Infinity)) continue;
    toBeat.set(name_key, sort_key);
    promoted.set(name_key, { board, name_key, sort_key, arrival, id });
  }
  if (promoted.size === 0) return;

  const standings = [...promoted.values()];
  await db
    .insertInto('standings')
    .values(standings)
    .onConflict((conflict) =>
      conflict
        .columns(['name_key', 'board'])
        .doUpdateSet({ sort_key: sql`excluded.sort_key`, arrival: sql`excluded.arrival`, id: sql`excluded.id` }),
    )
    .execute();
  const beaten = held.filter((standing) => promoted.has(standing.name_key));
  await updateTallies(
    db,
    board,
    standings.map((standing) => standing.sort_key),
    beaten.map((standing) => standing.sort_key),
  );
}

/** Stores scores of one board, in order of arrival, in one transaction. */
export function addScores(database: Db, board: string, scores: readonly NewScore[]): Promise<Added[]> {
  return database.transaction().execute(async (db) => {
    const first = await lockBoard(db, board, scores.length);
    const rows = scores.map(({ nameKey, sortKey, ...score }, index) => ({
      ...score,
      name_key: nameKey,
      sort_key: sortKey,
      arrival: first + index,
    }));
    const inserted = await db
      .insertInto('scores')
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('arrival')
      .execute();
    const created = new Set(inserted.map((row) => row.arrival));
    await promote(
      db,
      board,
      rows.filter((row) => created.has(row.arrival)),
    );

    const ranked = await db
      .selectFrom('standings')
      .select(['name_key', rankOfStanding.as('rank')])
      .where('board', '=', board)
      .where(
        'name_key',
        'in',
        rows.map((row) => row.name_key),
      )
      .execute();
    const ranks = new Map(ranked.map((row) => [row.name_key, row.rank]));
    return rows.map((row) => {
      const rank = ranks.get(row.name_key);
      if (rank === undefined) throw new Error(`score ${row.id} has no standing`);
      return { created: created.has(row.arrival), rank };
    });
  });
}
