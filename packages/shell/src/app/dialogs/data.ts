import { dailyId } from '../../core/daily.ts';
import { causeOf } from '../../core/format.ts';
import { createStore } from '../../core/store.ts';
import { readTextFile } from '../../features/share/files.ts';
import { loadGames } from '../../games/list.ts';
import { exportData, importData } from '../backup.ts';
import type { Context } from '../context.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView } from './views.ts';

export async function create(context: Context, opening: Opening): Promise<Content> {
  const { platform } = context;
  const definitions = await loadGames();

  function download(): void {
    const name = `${dailyId(platform.clock.now()).replace('daily', 'tiletrio')}.json`;
    platform.download(name, exportData(context, definitions));
    opening.say(`Exported as ${name}.`);
  }

  async function open(file: Blob): Promise<void> {
    try {
      const text = await readTextFile(file);
      opening.say(context.records.batch(() => importData(context, definitions, text)));
      // The slot on show may have been empty, and hold an imported game now.
      if (opening.match) context.show(platform.address.hash.get());
    } catch (error) {
      opening.say(`Nothing was imported: ${causeOf(error)}.`);
    }
  }

  const view = createStore<DialogView>({
    kind: 'files',
    note: 'One file holds your games, results, bests and settings. An import adds to what is here: it never replaces a better score or a game in progress.',
    actions: [{ label: 'Export all data', icon: 'download', className: 'primary', run: download }],
    picker: { label: 'Import a data file', open: (file) => void (file && open(file)) },
  });
  return { title: 'Export and import', view };
}
