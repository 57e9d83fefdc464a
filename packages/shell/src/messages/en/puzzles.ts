import type { PuzzleTheme } from '@tiletrio/solvers/puzzles';
import { section } from '../section.ts';
import { moves, number } from './format.ts';

const themes: Record<PuzzleTheme, string> = {
  'quiet-move': 'A quiet move',
  decoy: 'A decoy',
  crowded: 'Little room',
  chain: 'A chain',
  'leave-corner': 'Out of the corner',
  'line-up': 'Lining up',
  'set-aside': 'A card set aside',
  'make-room': 'Making room',
  detour: 'A detour',
  'only-move': 'The only move',
  'right-order': 'The right order',
};

export const puzzles = section('puzzles', {
  goals: {
    '2048': (count: number, target: number) => `Make the ${target} in ${moves(count)}, whatever tiles come.`,
    'colour-sort': (count: number, _target: number) => `Sort the board in ${moves(count)}.`,
    solitaire: (count: number, target: number) => `Set off the chain: make the ${target} in ${moves(count)}.`,
  },
  howToMove: {
    '2048': 'Your move: swipe to slide the tiles.',
    'colour-sort': 'Your move: tap a column, then another.',
    solitaire: 'Your move: tap a column.',
  },
  movesLeft: 'Moves left',
  rating: 'Your rating',
  change: (points: number) => `${points < 0 ? '−' : '+'}${number(Math.abs(points))}`,
  coming: 'Later cards',
  steps: {
    right: 'Right. Keep going.',
    solved: 'Solved!',
    revealed: 'This is the answer.',
  },
  wrongTile: (value: number, row: number, column: number) =>
    `Not sure to win: a ${value} at row ${row}, column ${column} spoils it.`,
  wrongCard: (value: number) => `Not that one: the ${value} then has nowhere to go.`,
  wrongStuck: 'Not that one: it ends with no move left.',
  wrongSlow: 'Not that one: the moves run out.',
  wait: 'Use the buttons below to go on.',
  themes,
  toolbar: 'Puzzle',
  tryAgain: 'Try again',
  reveal: 'Show the answer',
  next: 'Next puzzle',
  finish: 'See results',
  noSuchDay: 'That day has no puzzles.',
});
