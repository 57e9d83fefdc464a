import { dayAt } from '../../base/days.ts';
import { createStore, derive, type Store } from '../../base/store.ts';
import type { Platform } from '../../platform/platform.ts';
import { LOSS, type Facts } from '../../storage/facts.ts';
import type { History } from '../history/history.ts';
import { EXPORTED_AT } from '../history/safekeeping.ts';
import type { Notices } from '../notices/notices.ts';
import { isSwitchedOff, bookmarkOf } from '../sync/stored.ts';
import { exportText } from './file.ts';

/** What the browser may do to the data by itself: nothing, clear it for space or after a week away; or what it has done. */
type Safety = 'kept' | 'clearable' | 'declined' | 'dropped' | 'backedUp' | 'outOfReach' | 'emptied';

interface Holdings {
  readonly games: number;
  readonly bytes: number;
  readonly safety: Safety;
}

/** What is on this device, how safe it is, and the export. */
export interface Exporter {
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
  readonly platform: Pick<Platform, 'clock' | 'disk' | 'download'>;
  readonly facts: Facts;
  readonly notices: Notices;
  readonly history: History;
  report(error: unknown): void;
}

export function createExporter({ platform, facts, notices, history, report }: Needs): Exporter {
  const { disk, clock } = platform;
  const holdings = createStore<Holdings | undefined>(undefined);
  const file = createStore<string | null | undefined>(undefined);
  let hasAsked = false;

  const trouble = () => (facts.state.get() === 'noDatabase' ? 'outOfReach' : facts.local(LOSS) ? 'emptied' : undefined);

  async function measure(): Promise<void> {
    const [bytes = 0, isPersistent] = await Promise.all([disk?.usedSpace(), disk?.isPersistent(), history.load()]);
    const dropping = bookmarkOf(facts) && !isSwitchedOff(facts) ? 'backedUp' : 'dropped';
    const risk = disk?.dropsUnusedData ? dropping : isPersistent ? 'kept' : hasAsked ? 'declined' : 'clearable';
    holdings.set({ games: history.games.get()?.length ?? 0, bytes, safety: trouble() ?? risk });
  }

  async function exportAll(): Promise<void> {
    const all = await facts.readAll();
    // Such a file would pass for all of the data, and might be saved over a full one.
    if (trouble() && !all.some(({ kind }) => kind === 'game')) {
      file.set(undefined);
      return notices.show('nothingToExport');
    }
    const name = `tiletrio-${dayAt(clock.now())}.json`;
    platform.download(name, exportText(all));
    facts.save(facts.localFact(EXPORTED_AT, clock.now()), facts.localFact(LOSS, undefined));
    file.set(name);
  }

  async function askToKeep(): Promise<void> {
    await disk?.persist();
    hasAsked = true;
    await measure();
  }

  return {
    holdings,
    file,
    exportedAt: derive(() => facts.local<number>(EXPORTED_AT)),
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
