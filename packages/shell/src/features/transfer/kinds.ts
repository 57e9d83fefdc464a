// What an export carries beside the games. To carry a new kind of record, add a line to CARRIED.
import { parseName } from '@tiletrio/leaderboard/names';
import { dailyId, dayOfDaily } from '../../base/days.ts';
import type { Games } from '../../games/list.ts';
import { findMode } from '../../play/modes.ts';
import type { RecordKind, Records } from '../../storage/records.ts';
import { BESTS, starsOf, type Bests } from '../bests/bests.ts';
import { DAILIES, type Dailies } from '../dailies/dailies.ts';
import { mergeDays, mergeTraining, TODAY, TRAINING } from '../puzzles/records.ts';
import { mergeKeys, NAME_KEYS, PLAYER } from '../entries/entries.ts';
import { DEFAULTS, SETTINGS, type Preferences } from '../settings/settings.ts';

export interface Stores {
  readonly records: Records;
  readonly games: Games;
  readonly bests: Bests;
  readonly dailies: Dailies;
}

export interface CarriedKind<T = unknown> {
  readonly kind: RecordKind<T>;
  /** Adds an imported record to what is here. It takes nothing away, and doing it twice adds nothing more. */
  add(stores: Stores, imported: T, id: string | undefined): void;
}

const carry = <T>(kind: RecordKind<T>, add: CarriedKind<T>['add']): CarriedKind => ({ kind, add });

/** For a kind whose rule needs only the two records. Where the device has none, the imported one is taken. */
const merge = <T extends object>(kind: RecordKind<T>, both: (own: T, imported: T) => T): CarriedKind =>
  carry(kind, ({ records }, imported, id) => {
    const own = records.read(kind, id);
    records.write(kind, own ? both(own, imported) : imported, id);
  });

export function cleanName(name: string | undefined): string | undefined {
  const parsed = parseName(name);
  return parsed.ok ? parsed.name : undefined;
}

/** What the player has changed here stays. The rest is taken from the file. */
function mergeSettings(own: Preferences, imported: Preferences): Preferences {
  const defaults: Record<string, unknown> = DEFAULTS;
  const chosen = Object.entries(own).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
  );
  return {
    ...imported,
    ...Object.fromEntries(chosen),
    lastModes: { ...imported.lastModes, ...own.lastModes },
    setups: { ...imported.setups, ...own.setups },
  };
}

export const CARRIED: readonly CarriedKind[] = [
  merge(SETTINGS, mergeSettings),
  merge(TODAY, mergeDays),
  merge(TRAINING, mergeTraining),
  merge(NAME_KEYS, (own, imported) => ({ keys: mergeKeys(own.keys, imported.keys) })),

  carry(PLAYER, ({ records }, imported) => {
    const name = cleanName(imported.name);
    if (name && !records.read(PLAYER)?.name) records.write(PLAYER, { name });
  }),

  carry(BESTS, ({ games, bests }, imported, game = '') => {
    const definition = games.loaded(game);
    if (!definition) return;
    for (const [key, best] of Object.entries(imported.bests)) {
      const mode = findMode(definition, key);
      const level = mode?.kind === 'level' ? mode : undefined;
      bests.raise(definition, key, {
        ...best,
        stars: level && Math.max(starsOf(best, level), bests.stars(game, level)),
      });
    }
  }),

  carry(DAILIES, ({ games, dailies }, { days }, id) => {
    const game = games.find(id?.split(':')[0]);
    for (const [day, daily] of Object.entries(days))
      if (game && dayOfDaily(dailyId(day))) dailies.add(game, day, daily);
  }),
];
