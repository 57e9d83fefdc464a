import { rankOfStanding } from './ranks.ts';
import type { Db, NewScore } from './schema.ts';

export interface Added {
  /** False for a repeat. */
  readonly created: boolean;
  /** The rank of the name's best score. */
  readonly rank: number;
}

/** Stores scores of one board, in order, in one commit. */
export async function addScores(db: Db, scores: readonly NewScore[]): Promise<Added[]> {
  const inserted = await db
    .insertInto('scores')
    .values(scores.map(({ nameKey, sortKey, ...score }) => ({ ...score, name_key: nameKey, sort_key: sortKey })))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .execute();

  const ranked = await db
    .selectFrom('scores')
    .innerJoin('standings', (join) =>
      join.onRef('standings.name_key', '=', 'scores.name_key').onRef('standings.board', '=', 'scores.board'),
    )
    .select(['scores.id', rankOfStanding.as('rank')])
    .where(
      'scores.id',
      'in',
      scores.map(({ id }) => id),
    )
    .execute();

  const unclaimed = new Set(inserted.map(({ id }) => id));
  const ranks = new Map(ranked.map(({ id, rank }) => [id, rank]));
  return scores.map(({ id }) => {
    const rank = ranks.get(id);
    if (rank === undefined) throw new Error(`score ${id} was removed as it arrived`);
    // Of two copies in one batch, the first is the new one.
    return { created: unclaimed.delete(id), rank };
  });
}
