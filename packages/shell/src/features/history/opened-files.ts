import type { Replay } from '@tiletrio/engine/core';
import type { Database, Platform } from '../../platform/platform.ts';
import type { Records } from '../../storage/records.ts';
import { hasRoom } from '../../storage/space.ts';
import { isOutOfSpace, stamped, valueOf } from './archive.ts';
import { REPLAY } from './results.ts';

/** Named by the time of opening, so that they sort by age. */
const FILE = { ...REPLAY, name: 'file' };

/** They are copies of files that the player has, so only the last few are kept. */
const KEPT = 10;

interface Needs {
  readonly database: Database | undefined;
  readonly records: Records;
  readonly platform: Pick<Platform, 'clock' | 'randomText' | 'storage'>;
}

/** Replays that are too long for a link, kept so that their address outlives a reload. */
export function createOpenedFiles({ database, records, platform }: Needs) {
  const keyOf = (id: string) => `${FILE.name}:${id}`;
  const inMemory = new Map<string, Replay>();

  return {
    async find(id: string): Promise<Replay | undefined> {
      const stored = async () =>
        valueOf(FILE, await database?.('readonly', (tables) => tables.get('other', keyOf(id))));
      return inMemory.get(id) ?? (records.read(FILE, id) ?? (await stored()))?.replay;
    },

    /** Gives the replay's id. One that there is no room for can still be watched in this tab. */
    async keep(replay: Replay): Promise<string> {
      const id = platform.clock.now().toString(36) + platform.randomText();
      const value = { replay: { ...replay, options: { ...replay.options } } };
      inMemory.clear();
      inMemory.set(id, replay);
      if (database) {
        await database('readwrite', async (tables) => {
          const older = (await tables.keys('other')).filter((key) => key.startsWith(keyOf(''))).slice(0, 1 - KEPT);
          await Promise.all(older.map((key) => tables.set('other', key, undefined)));
          await tables.set('other', keyOf(id), stamped(FILE, value));
        }).catch((error) => {
          if (!isOutOfSpace(error)) throw error;
        });
      } else {
        for (const older of records.ids(FILE)) records.discard(FILE, older);
        // Twice its size, so that it never takes the last of the space from the player's own games.
        if (hasRoom(platform.storage, 2 * replay.moves.length)) records.write(FILE, value, id);
      }
      return id;
    },
  };
}
