import { DAY, utcDay } from '../periods.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { erasePlayer } from './devices.ts';

/** A copy outlives its cookies, which browsers keep for 400 days at most, so that a recovery link still finds it. */
const KEPT_DAYS = 730;
/** What a player's row, devices and readers can take. */
export const BYTES_BESIDE_RECORDS = 10_000;

/** Deletes old codes, and the players whom no device has visited for too long: one to a commit, as each may be large. */
export async function deleteExpired({ read, write }: Store, now: number): Promise<void> {
  await write((db) => db.deleteFrom('codes').where('expires', '<=', new Date(now).toISOString()).execute());
  const oldest = utcDay(now - KEPT_DAYS * DAY);
  for (const { id } of await read((db) => db.selectFrom('players').select('id').where('seen', '<', oldest).execute())) {
    await write(async (db) => {
      const expired = db.deleteFrom('players').where('id', '=', id).where('seen', '<', oldest).returning('id');
      if (await expired.executeTakeFirst()) await erasePlayer(db, id);
    });
  }
}

export async function bytesInAll(db: Db): Promise<number> {
  const { players, bytes } = await db
    .selectFrom('players')
    .select(({ fn }) => [fn.countAll().as('players'), fn.sum('bytes').as('bytes')])
    .executeTakeFirstOrThrow();
  return Number(players) * BYTES_BESIDE_RECORDS + Number(bytes);
}
