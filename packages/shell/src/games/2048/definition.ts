import { createView } from '@tiletrio/board/2048';
import '@tiletrio/board/2048.css';
import { game2048, type Move2048, type State2048 } from '@tiletrio/engine/2048';
import { game2048 as section } from '../../messages/en/2048.ts';
import type { Translate } from '../../messages/section.ts';
import { towardsTarget, type GameParts } from '../../play/definition.ts';
import { drillOf } from './drills.ts';
import { modes } from './modes.ts';

export function define(translate: Translate): GameParts<State2048, Move2048> {
  const messages = translate(section);
  return {
    game: game2048,
    view: createView(messages.board),
    messages,
    modes,
    isDrill: (options) => drillOf(options) !== undefined,
    hasAdvisor: true,
    lessons: [
      { options: { position: '. . ./. 2 2/. . 4' }, move: 'left' },
      { options: { position: '. . 2/4 . ./4 . .' } },
      { options: { position: '2 . ./8 4 2/2048 64 16' } },
    ],
    tutorial: {
      options: { position: '. . . ./. 4 . 8/. . . ./. 2 . 2', target: 16 },
      moves: ['L', 'D', 'R'],
      firstMode: 'classic',
    },
    progress: ({ cells, target }) => towardsTarget(cells, target),
  };
}
