import * as v from 'valibot';
import { addressOf } from '../../base/routes.ts';
import type { Disk } from '../../platform/platform.ts';
import { recordKind, type Records } from '../../storage/records.ts';
import { Time } from '../../storage/schemas.ts';
import type { Notices } from '../notices/notices.ts';

/** What has been done to keep this device's data safe. */
export const SAFEKEEPING = recordKind(
  'safekeeping',
  1,
  v.object({ hasAsked: v.optional(v.boolean(), false), exportedAt: v.optional(Time) }),
);

/** With this many games behind them, a player has something to lose. */
const WORTH_KEEPING = 3;

interface Needs {
  readonly disk: Disk | undefined;
  readonly records: Records;
  readonly notices: Notices;
  countGames(): Promise<number>;
  go(address: string): void;
}

/** Once: asks the browser to keep the data, and warns where that is not enough. */
export async function askToKeep({ disk, records, notices, countGames, go }: Needs): Promise<void> {
  if (!disk || records.read(SAFEKEEPING)?.hasAsked || (await countGames()) < WORTH_KEEPING) return;
  records.write(SAFEKEEPING, { ...records.read(SAFEKEEPING), hasAsked: true });
  if (disk.dropsUnusedData) notices.show('mayBeDropped', { isLasting: true, act: () => go(addressOf('data')) });
  // Not awaited: Firefox waits for the player's answer.
  void disk.persist();
}
