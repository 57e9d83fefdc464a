import { pictureOf, sampleState } from '../../core/picture.ts';
import { derive } from '../../core/store.ts';
import type { Context } from '../context.ts';
import { shortcutsOf } from '../play/controls.ts';
import { createGameTabs } from './game-tabs.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView } from './views.ts';

export async function create(_context: Context, opening: Opening): Promise<Content> {
  const { shown, tabs } = await createGameTabs(opening);
  const view = derive([shown], (): DialogView => {
    const definition = shown.get();
    return {
      kind: 'help',
      tabs: opening.definition ? undefined : [tabs()],
      lessons: definition.lessons.map(({ text, options, move }) => ({
        text,
        picture: pictureOf(definition, sampleState(definition, options), move),
      })),
      note: 'Every move is saved. A game played with undo, a hint or auto-play is marked as assisted, and is not ranked.',
      shortcutsLabel: 'Keyboard shortcuts',
      shortcuts: [...shortcutsOf(definition), { keys: '← → Home End P', effect: 'Step through a replay, or play it' }],
    };
  });
  return { title: 'How to play', view };
}
