import { dayAt } from '../../base/days.ts';
import { createStore, derive, type Store } from '../../base/store.ts';
import type { Games } from '../../games/list.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Records } from '../../storage/records.ts';
import { usedBy } from '../../storage/space.ts';
import type { History } from '../history/history.ts';
import { SAFEKEEPING } from '../history/safekeeping.ts';
import type { Settings } from '../settings/settings.ts';
import { exportData } from './export.ts';

/** What the browser may do to the data by itself: nothing, clear it for space, or clear it after a week away. */
export type Safety = 'kept' | 'clearable' | 'declined' | 'dropped' | 'outOfReach';

export interface Holdings {
  readonly games: number;
  readonly bytes: number;
  readonly safety: Safety;
}

/** What is on this device, how safe it is, and the export. */
export interface Backup {
  /** Undefined until `measure` has finished. */
  readonly holdings: Store<Holdings | undefined>;
  readonly exportedAt: Store<number | undefined>;
  /** The name of the file just made, or null while it is being made. */
  readonly file: Store<string | null | undefined>;
  measure(): Promise<void>;
  exportAll(): Promise<void>;
  askToKeep(): Promise<void>;
}

interface Needs {
  readonly platform: Pick<Platform, 'clock' | 'storage' | 'download'>;
  readonly records: Records;
  readonly games: Games;
  readonly settings: Settings;
  readonly history: History;
  report(error: unknown): void;
}

export function createBackup(needs: Needs): Backup {
  const { platform, records, history, report } = needs;
  const holdings = createStore<Holdings | undefined>(undefined);
  const file = createStore<string | null | undefined>(undefined);
  let hasAsked = false;

  async function measure(): Promise<void> {
    const [{ disk, archive }] = await Promise.all([history.collection(), history.load()]);
    const [used = 0, isPersistent] = await Promise.all([disk?.usedSpace(), disk?.isPersistent()]);
    const risk = disk?.dropsUnusedData ? 'dropped' : isPersistent ? 'kept' : hasAsked ? 'declined' : 'clearable';
    holdings.set({
      games: history.games.get()?.length ?? 0,
      // A browser's own count leaves localStorage out.
      bytes: used + usedBy(platform.storage),
      safety: archive.isOutOfReach() ? 'outOfReach' : risk,
    });
  }

  async function exportAll(): Promise<void> {
    const name = `tiletrio-${dayAt(platform.clock.now())}.json`;
    platform.download(name, await exportData(needs, await history.collection()));
    records.write(SAFEKEEPING, { hasAsked: false, ...records.read(SAFEKEEPING), exportedAt: platform.clock.now() });
    file.set(name);
  }

  async function askToKeep(): Promise<void> {
    await (await history.collection()).disk?.persist();
    hasAsked = true;
    await measure();
  }

  return {
    holdings,
    file,
    exportedAt: derive(() => records.read(SAFEKEEPING)?.exportedAt),
    measure: () => measure().catch(report),
    askToKeep: () => askToKeep().catch(report),
    async exportAll() {
      if (file.get() === null) return;
      file.set(null);
      await exportAll().catch((error) => {
        file.set(undefined);
        report(error);
      });
    },
  };
}
