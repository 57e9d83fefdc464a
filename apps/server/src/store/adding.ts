import { rankOfStanding } from './ranks.ts';
import type { Db, NewScore } from './schema.ts';

export type Added =
  | {
      /** False for a repeat. */
      readonly created: boolean;
      /** The rank of the name's best score. */
      readonly rank: number;
    }
  | 'name-taken'
  /** The server's owner removed the score, or released its name, while it was being stored. */
  | 'overtaken';

/** Stores scores of one board, in order, in one commit. The database itself skips one whose name is another's. */
export async function addScores(db: Db, board: string, scores: readonly NewScore[]): Promise<Added[]> {
  const inserted = await db
    .insertInto('scores')
    .values(
      scores.map(({ nameKey, sortKey, keyHash = null, ...score }) => ({
        ...score,
        name_key: nameKey,
        sort_key: sortKey,
        key_hash: keyHash,
      })),
    )
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning(['id', 'key_hash'])
    .execute();

  const nameKeys = scores.map(({ nameKey }) => nameKey);
  const ranked = await db
    .selectFrom('standings')
    .select(['name_key', rankOfStanding.as('rank')])
    .where('board', '=', board)
    .where('name_key', 'in', nameKeys)
    .execute();
  const ranks = new Map(ranked.map(({ name_key, rank }) => [name_key, rank]));

  const added: Added[] = [];
  for (const score of scores) {
    // Of two copies in one batch, the first is the new one.
    const row = inserted.findIndex(({ id, key_hash }) => id === score.id && key_hash === (score.keyHash ?? null));
    if (row !== -1) inserted.splice(row, 1);
    const outcome = row === -1 ? await whyNotInserted(db, score) : 'created';
    const rank = ranks.get(score.nameKey);
    if (outcome === 'name-taken' || outcome === 'overtaken') added.push(outcome);
    else added.push(rank === undefined ? 'overtaken' : { created: outcome === 'created', rank });
  }
  return added;
}

async function whyNotInserted(db: Db, { id, nameKey, keyHash }: NewScore) {
  const { owner, stored } = await db
    .selectNoFrom(({ selectFrom }) => [
      selectFrom('names').select('key_hash').where('name_key', '=', nameKey).as('owner'),
      selectFrom('scores').select('id').where('id', '=', id).as('stored'),
    ])
    .executeTakeFirstOrThrow();
  if (owner !== null && owner !== keyHash) return 'name-taken';
  return stored === null ? 'overtaken' : 'repeat';
}
