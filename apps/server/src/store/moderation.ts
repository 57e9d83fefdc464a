import type { Db } from './schema.ts';
import { lockBoard, promote } from './standings.ts';
import { updateTallies } from './tallies.ts';

export interface ScoreFilter {
  readonly ids?: readonly string[];
  readonly board?: string;
  readonly nameKey?: string;
}

export interface ListedScore {
  readonly id: string;
  readonly board: string;
  readonly name: string;
  readonly score: number;
  readonly date: string;
}

/** Newest first, with the scores that their names have since beaten. */
export function listScores(db: Db, { ids, board, nameKey }: ScoreFilter, limit?: number): Promise<ListedScore[]> {
  let query = db.selectFrom('scores').select(['id', 'board', 'name', 'score', 'date']);
  if (ids !== undefined) query = query.where('id', 'in', ids);
  if (board !== undefined) query = query.where('board', '=', board);
  if (nameKey !== undefined) query = query.where('name_key', '=', nameKey);
  if (limit !== undefined) query = query.limit(limit);
  return query.orderBy('date', 'desc').orderBy('arrival', 'desc').execute();
}

/** Deletes a score. If it was its name's best, the next best takes over. */
export function removeScore(database: Db, { id, board }: Pick<ListedScore, 'id' | 'board'>): Promise<void> {
  return database.transaction().execute(async (db) => {
    await lockBoard(db, board, 0);
    const removed = await db.deleteFrom('scores').where('id', '=', id).returning('name_key').executeTakeFirst();
    if (!removed) return;

    const standing = await db
      .deleteFrom('standings')
      .where((row) => row.and({ board, name_key: removed.name_key, id }))
      .returning('sort_key')
      .executeTakeFirst();
    if (!standing) return;
    await updateTallies(db, board, [], [standing.sort_key]);

    const nextBest = await db
      .selectFrom('scores')
      .select(['board', 'name_key', 'sort_key', 'arrival', 'id'])
      .where((row) => row.and({ board, name_key: removed.name_key }))
      .orderBy('sort_key')
      .orderBy('arrival')
      .limit(1)
      .execute();
    await promote(db, board, nextBest);
  });
}
