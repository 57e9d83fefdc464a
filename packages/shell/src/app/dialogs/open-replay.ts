import { loadReplay } from '@tiletrio/engine';
import { causeOf } from '../../core/format.ts';
import { linkRoute } from '../../core/routes.ts';
import { createStore } from '../../core/store.ts';
import { readTextFile } from '../../features/share/files.ts';
import { replayRoute, routeInLink } from '../../features/share/links.ts';
import type { Context } from '../context.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView } from './views.ts';

export function create(context: Context, opening: Opening): Content {
  async function routeFor(text: string): Promise<string> {
    if (!text.trim().startsWith('{')) {
      const route = await routeInLink(text);
      if (route) return route;
      throw new Error('it is neither a Tiletrio link nor a replay');
    }
    const loaded = loadReplay(text);
    if (!loaded.ok) throw new Error(loaded.error.message);
    const replay = loaded.session.toReplay();
    const route = await replayRoute(replay);
    if (route) return route;
    const file = context.platform.randomText();
    context.openedFiles.set(file, replay);
    return linkRoute('replay', { file });
  }

  async function open(text: string | Promise<string>): Promise<void> {
    try {
      const route = await routeFor(await text);
      opening.close();
      context.show(route);
    } catch (error) {
      opening.say(`That cannot be opened: ${causeOf(error)}.`);
    }
  }

  const view = createStore<DialogView>({
    kind: 'files',
    note: 'Watch and review a game that someone shared, or one that you saved.',
    actions: [],
    picker: { label: 'Choose a replay file', open: (file) => void (file && open(readTextFile(file))) },
    prompt: { label: 'Paste a link', initial: '', button: 'Open', submit: (text) => void open(text) },
  });
  return { title: 'Open a replay', view };
}
