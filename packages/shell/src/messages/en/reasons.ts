import type { Cost, Fault, Grade, Merit } from '@tiletrio/solvers';
import { section } from '../section.ts';
import { moves, percent, plural } from './format.ts';

/** A sentence for each code, from that code's values. */
type Sentences<Reason, Tag extends keyof Reason> = {
  readonly [Code in Reason[Tag] & string]: (reason: Extract<Reason, Record<Tag, Code>>) => string;
};

const COLOURS = ['purple', 'blue', 'yellow', 'green', 'red', 'orange', 'cyan'];

const withArticle = (word: string | number = '') => `${/^[8o]/.test(String(word)) ? 'an' : 'a'} ${word}`;
const square = (colour: number) => `${withArticle(COLOURS[colour])} square`;
const freeCells = (count: number) => plural(count, { one: '# free cell', other: '# free cells' });

const faults: Sentences<Fault, 'code'> = {
  'misses-win': () => 'It passes up a win.',
  'risks-loss': ({ chance }) =>
    chance === 1 ? 'It loses at once.' : `Its chance of losing at once is ${percent(chance)}.`,
  'misses-merge': ({ tile }) => `It passes up joining two ${tile}s.`,
  'leaves-corner': ({ tile }) => `It lets the ${tile} out of its corner.`,
  'risks-corner': ({ tile }) => `The next tile may force the ${tile} out of its corner.`,
  'crowds-board': ({ free, freeWithBest }) => `It leaves ${freeCells(free)}, where ${freeWithBest} could be had.`,
  buries: ({ card, under }) => `It buries ${withArticle(card)} under ${withArticle(under)}.`,
  'fills-column': ({ column }) => `It fills column ${column + 1}.`,
  'leaves-home': ({ colour }) => `It takes away ${square(colour)} that was home for good.`,
  'blocks-home': ({ colour }) => `It blocks the ${COLOURS[colour]} home.`,
  'home-too-soon': ({ colour }) => `It brings ${square(colour)} home too soon, on top of another colour.`,
  'misses-home': ({ colour }) => `It passes up bringing ${square(colour)} home.`,
};

const merits: Sentences<Merit, 'code'> = {
  wins: () => 'It wins.',
  'only-move': () => 'It is the only move.',
  'only-safe-move': () => 'Any other move may lose at once.',
  merges: ({ tile }) => `It makes ${withArticle(tile)}.`,
  'prepares-merge': ({ tile }) => `Two ${tile}s can join next.`,
  'keeps-corner': ({ tile }) => `It keeps the ${tile} in its corner.`,
  'makes-room': () => 'It leaves the most room.',
  'keeps-order': ({ card, on }) => `The ${card} goes on the larger ${on}.`,
  'goes-home': ({ colour }) => `It brings ${square(colour)} home.`,
  'clears-home': ({ colour }) => `It clears the ${COLOURS[colour]} home.`,
  uncovers: ({ colour }) => `It frees ${square(colour)} to go home.`,
};

const costs: Sentences<Cost, 'type'> = {
  tile: ({ tile, withBest, withPlayed }) =>
    `The chance of making ${tile} fell from ${percent(withBest)} to ${percent(withPlayed)}.`,
  survival: ({ moves: count, withBest, withPlayed }) =>
    `The chance of lasting ${moves(count)} fell from ${percent(withBest)} to ${percent(withPlayed)}.`,
  moves: ({ wasted }) => `It made the solution ${moves(wasted)} longer.`,
};

const grades: Record<Grade, string> = {
  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

/** What the solvers say of a move, in words. */
export const reasons = section('reasons', {
  faults,
  merits,
  costs,
  grades,
  hintBecause: (move: string, reason: string) => `Hint: ${move}. ${reason}`,
});
