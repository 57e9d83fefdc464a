import { counted, number } from '../english.ts';

/** What the element says around its board. */
export const messages = {
  score: 'Score',
  moves: 'Moves',
  figure: number,
  limit: (limit: number) => `of ${number(limit)}`,
  undo: 'Undo',
  newGame: 'New game',
  confirmNewGame: 'Press New game again to give this one up.',
  back: 'Back',
  forward: 'Forward',
  play: 'Play',
  pause: 'Pause',
  cursor: 'Move',
  wonWithScore: (score: number) => `Won with ${counted(score, 'point', 'points')}!`,
  wonInMoves: (moves: number) => `Won in ${counted(moves, 'move', 'moves')}!`,
  wonAndPlaying: 'Won! Play on if you like.',
  lost: 'Game over.',
  cannotStart: (cause: string) => `This game cannot start: ${cause}.`,
};
