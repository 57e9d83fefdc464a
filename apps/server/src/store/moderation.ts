import type { ExpressionBuilder } from 'kysely';
import { digestOf } from '../submissions/digest.ts';
import type { Db, NewScore, Tables } from './schema.ts';

export interface ScoreFilter {
  readonly ids?: readonly string[];
  readonly board?: string;
  readonly nameKey?: string;
}

const LISTED = ['id', 'board', 'name', 'score', 'date'] as const;
export type ListedScore = Pick<NewScore, (typeof LISTED)[number]>;

const matching =
  ({ ids, board, nameKey }: ScoreFilter) =>
  (row: ExpressionBuilder<Tables, 'scores'>) =>
    row.and([
      ...(ids === undefined ? [] : [row('id', 'in', ids)]),
      ...(board === undefined ? [] : [row('board', '=', board)]),
      ...(nameKey === undefined ? [] : [row('name_key', '=', nameKey)]),
    ]);

/** Newest first, with the scores that their names have since beaten. */
export function listScores(db: Db, filter: ScoreFilter, limit?: number): Promise<ListedScore[]> {
  const query = db.selectFrom('scores').select(LISTED).where(matching(filter)).orderBy('arrival', 'desc');
  return (limit === undefined ? query : query.limit(limit)).execute();
}

/** Returns what it removed. Where that was a name's best, the next best takes over. */
export async function removeScores(db: Db, filter: ScoreFilter): Promise<ListedScore[]> {
  const removed = await db
    .deleteFrom('scores')
    .where(matching(filter))
    .returning([...LISTED, 'replay'])
    .execute();
  for (const { replay } of removed) {
    await db
      .insertInto('removed')
      .values({ game_hash: digestOf(replay) })
      .onConflict((row) => row.doNothing())
      .execute();
  }
  return removed;
}

/** Makes a name new again, so that its next score decides who owns it. False if it already was. Its scores stay. */
export async function releaseName(db: Db, nameKey: string): Promise<boolean> {
  const released = await db.deleteFrom('names').where('name_key', '=', nameKey).returning('name_key').execute();
  return released.length > 0;
}
