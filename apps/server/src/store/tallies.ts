import { sql } from 'kysely';
import type { Db } from './schema.ts';

/*
 * Counting the rows above an entry takes as long as the board is big. So standings are also counted by score, in
 * buckets of three widths, and a rank is the sum of at most 128 buckets of each finer width, like the digits of a
 * number. The widths are part of the stored format.
 */
const COARSE = 14;
const MEDIUM = 7;
const EXACT = 0;

/** Counts standings in or out, by sort key. The caller holds the board's lock. */
export async function updateTallies(db: Db, board: string, added: number[], removed: number[]): Promise<void> {
  const rows = [COARSE, MEDIUM, EXACT].flatMap((shift) => {
    const changes = new Map<number, number>();
    for (const key of added) changes.set(key >> shift, (changes.get(key >> shift) ?? 0) + 1);
    for (const key of removed) changes.set(key >> shift, (changes.get(key >> shift) ?? 0) - 1);
    return Array.from(changes, ([bucket, entries]) => ({ board, shift, bucket, entries }));
  });
  await db
    .insertInto('tallies')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['board', 'shift', 'bucket']).doUpdateSet({ entries: sql`tallies.entries + excluded.entries` }),
    )
    .execute();
}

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

/** How many names a board has. */
export const totalOf = (board: string) =>
  sql<number>`(select cast(sum(entries) as integer) from tallies where board = ${board} and shift = ${sql.lit(COARSE)})`;
