import { number } from './english.ts';

/** What every board says, in English. Columns count from 1. */
export const boardMessages = {
  refusals: {
    gameOver: 'The game is over.',
    noChange: 'Nothing can move that way.',
    sameColumn: 'A square must go to another column.',
    columnEmpty: (column: number) => `Column ${column} has nothing to move.`,
    columnFull: (column: number) => `Column ${column} is full.`,
    helperColour: (column: number) => `Column ${column} holds another colour.`,
    noDiscards: 'No discard is left.',
    tooLong: 'A game holds at most 1,000,000 moves.',
    badMove: 'That is not a move in this game.',
  },
  picked: (column: number, count: number): string =>
    count > 1 ? `Picked ${count} from column ${column}.` : `Picked from column ${column}.`,
  putBack: 'Put back.',
  undone: (move: number) => `Undone. Back at move ${number(move)}.`,
  atMove: (move: number) => `At move ${number(move)}.`,
  /** Floats over each link of a chain. */
  multiplier: (chain: number) => `${chain}x`,
  bonus: (chain: number, points: number) => `${chain}x bonus: +${number(points)}`,
};

/** The shape of a translation of {@link boardMessages}. */
export type BoardMessages = typeof boardMessages;
