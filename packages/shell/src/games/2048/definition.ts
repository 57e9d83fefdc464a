import { game2048, type Move2048, type State2048 } from '@tiletrio/engine/2048';
import type { GameDefinition, Mode } from '../../core/definition.ts';
import { capitalise, plural } from '../../core/format.ts';
import { narrateMerges } from '../../core/numbers.ts';
import { cover } from './cover.ts';
import { layout, markMove } from './layout.ts';

const sized = (size: number, target: number): Mode => ({
  id: `${size}x${size}`,
  label: `${size}×${size}`,
  detail: `Reach ${target}`,
  options: { size, target },
});

export const definition: GameDefinition<State2048, Move2048> = {
  ...cover,
  game: game2048,
  modes: [
    { id: 'classic', label: 'Classic', detail: '4×4, reach 2048', options: {} },
    sized(3, 256),
    sized(5, 4096),
    sized(6, 8192),
    sized(7, 16384),
    sized(8, 32768),
  ],
  hasAdvisor: true,
  lessons: [
    {
      text: 'Swipe, or press an arrow key. Every tile slides as far as it can.',
      options: { position: '. . ./. 2 2/. . 4' },
      move: 'left',
    },
    {
      text: 'Equal tiles that meet join, and score their sum. Then a new tile enters.',
      options: { position: '. . 2/4 . ./4 . .' },
    },
    {
      text: 'Build the target tile to win, and play on if you like. The game ends when nothing can move.',
      options: { position: '2 . ./8 4 2/2048 64 16' },
    },
  ],
  shortcuts: [
    { keys: '← ↑ → ↓', effect: 'Slide' },
    { keys: 'WASD or HJKL', effect: 'Slide, by the keys’ places' },
  ],

  layout,
  markMove,

  directionMove: (direction) => direction,
  pad: (['left', 'up', 'down', 'right'] as const).map((move) => ({ label: capitalise(move), icon: move, move })),

  read: ({ size, cells }) =>
    Array.from({ length: size }, (_, row) =>
      cells.slice(row * size, (row + 1) * size).map((value) => String(value || 'empty')),
    ),
  nameMove: (move) => `slide ${move}`,
  narrate(move, events, { score }) {
    const added = events.find((event) => event.type === 'appeared');
    const entry = added ? `New ${added.value} at row ${added.row + 1}, column ${added.column + 1}. ` : '';
    return `${capitalise(move)}. ${narrateMerges(events, ' and ')}${entry}Score ${score}.`;
  },
  ending: ({ won, over, target, score, cells }) => ({
    title: won ? `You made ${over ? Math.max(...cells) : target}!` : 'No moves left',
    detail: won
      ? `A win with ${plural(score, 'point')}${over ? ', and no moves left' : ''}.`
      : `Game over with ${plural(score, 'point')}. Your largest tile was ${Math.max(...cells)}.`,
  }),
};
