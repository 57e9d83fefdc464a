import { rankOfStanding } from './ranks.ts';
import type { Db, NewScore } from './schema.ts';

export interface Added {
  /** False for a repeat. */
  readonly created: boolean;
  /** The rank of the name's best score. */
  readonly rank: number;
}

/** Stores scores of one board, in order, in one commit. */
export async function addScores(db: Db, board: string, scores: readonly NewScore[]): Promise<Added[]> {
  const inserted = await db
    .insertInto('scores')
    .values(scores.map(({ nameKey, sortKey, ...score }) => ({ ...score, name_key: nameKey, sort_key: sortKey })))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .execute();

  const ranked = await db
    .selectFrom('standings')
    .select(['name_key', rankOfStanding.as('rank')])
    .where('board', '=', board)
    .where(
      'name_key',
      'in',
      scores.map(({ nameKey }) => nameKey),
    )
    .execute();

  const unclaimed = new Set(inserted.map(({ id }) => id));
  const ranks = new Map(ranked.map(({ name_key, rank }) => [name_key, rank]));
  return scores.map(({ id, nameKey }) => {
    const rank = ranks.get(nameKey);
    if (rank === undefined) throw new Error(`score ${id} was removed as it arrived`);
    // Of two copies in one batch, the first is the new one.
    return { created: unclaimed.delete(id), rank };
  });
}
