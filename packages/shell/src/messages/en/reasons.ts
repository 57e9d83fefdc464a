import type { Cost, Fault, Grade, Strength } from '@tiletrio/solvers';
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
  'risks-corner': ({ tile }) => `The next tile may force a lift, and the ${tile} out of its corner.`,
  'crowds-board': ({ free, freeWithBest }) => `It leaves ${freeCells(free)}, where ${freeWithBest} could be had.`,
  buries: ({ card, under }) => `It buries ${withArticle(card)} under ${withArticle(under)}.`,
  'fills-column': ({ column }) => `It fills column ${column + 1}.`,
  'misses-corner': ({ tile }) => `It passes up taking the ${tile} into a corner.`,
  'traps-tile': ({ tile }) => `It traps ${withArticle(tile)} behind large tiles.`,
  'leaves-row-open': ({ tile }) => `It leaves the ${tile}’s row open, when it could be filled.`,
  'breaks-order': ({ tile }) => `It leaves ${withArticle(tile)} out of order along the snake.`,
  'misses-pair': ({ tile }) => `It passes up lining two ${tile}s up.`,
  'stalls-merges': () => 'It leaves less to join on the next move.',
  'exposes-tiles': () => 'It opens cells beside large tiles, where the new one may land.',
  'jumbles-lines': () => 'It leaves the rows and columns more jumbled.',
  'strands-tiles': ({ tile }) => `It leaves the other tiles further from the ${tile}.`,
  'parts-tiles': () => 'It leaves neighbours further apart in size.',
  'blocks-next': ({ card }) => `It leaves the next ${card} nowhere to go but on a smaller card.`,
  'spoils-column': ({ column }) => `It spoils column ${column + 1}, which was in order.`,
  'leaves-gap': ({ card, on }) => `It puts the ${card} on ${withArticle(on)}, when a closer card was free.`,
  'buries-smaller': ({ card }) => `It buries ${withArticle(card)}, when it could have buried a larger card.`,
  'narrows-tops': () => 'It leaves fewer different cards to join.',
  'spends-reserve': () => 'It uses up an empty column or a discard too soon.',
  'crowds-column': ({ column }) => `It adds to column ${column + 1}, which has less room.`,
  covers: ({ colour }) => `It covers ${square(colour)}.`,
  'leaves-home': ({ colour }) => `It takes away ${square(colour)} that was home for good.`,
  'blocks-home': ({ colour }) => `It blocks the ${COLOURS[colour]} home.`,
  'home-too-soon': ({ colour }) => `It brings ${square(colour)} home too soon, on top of another colour.`,
  'misses-home': ({ colour }) => `It passes up bringing ${square(colour)} home.`,
  'wastes-moves': ({ wasted }) => `It makes the solution ${moves(wasted)} longer.`,
  'nears-lock': () => 'It brings the board nearer to locking up.',
  'rates-lower': ({ share }) => `Looking further ahead, the search rates it ${percent(share)} below the best move.`,
};

const merits: Sentences<Strength, 'code'> = {
  wins: () => 'It wins.',
  'only-move': () => 'It is the only move.',
  'only-safe-move': () => 'Any other move may lose at once.',
  merges: ({ tile }) => `It makes ${withArticle(tile)}.`,
  'prepares-merge': ({ tile }) => `It lines up two ${tile}s to join next.`,
  'worth-risk': () => 'But the more careful moves cost too much.',
  'keeps-corner': ({ tile }) => `It keeps the ${tile} in a corner.`,
  'makes-room': () => 'It leaves the most room.',
  'keeps-order': ({ card, on }) => `It puts the ${card} on the larger ${on}.`,
  'takes-corner': ({ tile }) => `It takes the ${tile} into a corner.`,
  'avoids-lift': ({ tile }) => `It leaves no new tile able to force the ${tile} out.`,
  'frees-tile': () => 'It opens a way to a trapped tile.',
  'fills-row': ({ tile }) => `It leaves the ${tile}’s row full.`,
  'keeps-snake': () => 'It keeps the most in order along the snake.',
  'readies-merges': () => 'It leaves the most to join on the next move.',
  'holds-still': () => 'It leaves the large tiles where they are.',
  'shields-tiles': () => 'It keeps the new tile furthest from the large ones.',
  'sorts-lines': () => 'It leaves the rows and columns best sorted.',
  'stays-close': ({ tile }) => `It keeps the other tiles closest to the ${tile}.`,
  'gathers-tiles': () => 'It leaves neighbours closest in size.',
  'leaves-place': ({ card }) => `It leaves a good place for the next ${card}.`,
  'spares-columns': () => 'It buries a card only where the order was broken already.',
  'fits-closest': ({ on }) => `It fits most closely, on the ${on}.`,
  'buries-closest': ({ on }) => `It buries the nearest card in size, ${withArticle(on)}.`,
  'varies-tops': () => 'It leaves the most different cards to join.',
  'covers-nothing': () => 'It covers no card.',
  'keeps-short': () => 'It leaves its column the shortest.',
  'builds-column': () => 'It builds on the column that holds the most.',
  'digs-home': ({ colour }) => `It digs into the ${COLOURS[colour]} home, which other colours block.`,
  'joins-colour': ({ colour }) => `It stacks ${COLOURS[colour]} on ${COLOURS[colour]}.`,
  'uses-helper': () => 'It uses a free helper, and covers nothing.',
  parks: ({ colour }) => `It waits on the ${COLOURS[colour]} home, which is blocked anyway.`,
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
  also: (first: string, second: string) => `${first} Among such moves, ${second.replace('It', 'it')}`,
  hintBecause: (move: string, reason: string) => `Hint: ${move}. ${reason}`,
});
