import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import { solitaire } from '@tiletrio/engine/solitaire';
import type { Reasons, Trait } from '../reason.ts';

const LARGEST_DRAW = 64;

/** Where the current card comes to rest. A discard has no `column`, and lies on nothing. */
interface Result {
  readonly state: SolitaireState;
  readonly column: number | undefined;
  /** That column before the move, and after it. */
  readonly before: readonly number[];
  readonly cards: readonly number[];
  /** The whole table after the move. */
  readonly columns: SolitaireState['columns'];
  /** The card that it was laid on. */
  readonly on: number | undefined;
}

function resultOf(state: SolitaireState, move: SolitaireMove): Result {
  const { columns } = solitaire.outcomes(state, move)[0]!.state;
  if (move === 'discard') return { state, columns, column: undefined, before: [], cards: [], on: undefined };
  const { column } = move;
  const before = state.columns[column]!;
  return { state, columns, column, before, cards: columns[column]!, on: before.at(-1) };
}

const made = ({ state, on, cards }: Result) => (on === state.current ? cards.at(-1)! : 0);
const buries = ({ state, on }: Result) => on !== undefined && on < state.current;
const isOnLarger = ({ state, on }: Result) => on !== undefined && on > state.current;
const isFalling = (cards: readonly number[]) => cards.every((card, at) => at === 0 || card < cards[at - 1]!);
const nextMerges = ({ state, columns }: Result) => columns.some((cards) => cards.at(-1) === state.next);

const traits: Trait<Result>[] = [
  {
    score: (result) => !buries(result),
    fault: ({ state, on }) => ({ code: 'buries', card: on!, under: state.current }),
  },
  {
    score: made,
    merit: (result) => ({ code: 'merges', tile: made(result) }),
    fault: (_, best) => ({ code: 'misses-merge', tile: made(best) / 2 }),
  },
  {
    score: ({ state, cards }) => cards.length < state.height,
    fault: ({ column }) => ({ code: 'fills-column', column: column! }),
  },
  {
    score: nextMerges,
    merit: ({ state }) => ({ code: 'prepares-merge', tile: state.next }),
    fault: ({ state }) => ({ code: 'misses-pair', tile: state.next }),
  },
  {
    score: (result) => !buries(result),
    merit: (result) =>
      isOnLarger(result)
        ? { code: 'keeps-order', card: result.state.current, on: result.on! }
        : result.on === undefined && { code: 'covers-nothing' },
  },
  {
    score: ({ state: { next, height }, columns }) =>
      columns.some((cards) => cards.at(-1) === next || (cards.length < height && (cards.at(-1) ?? next) >= next)),
    merit: ({ state }) => ({ code: 'leaves-place', card: state.next }),
    fault: ({ state }) => ({ code: 'blocks-next', card: state.next }),
  },
  {
    score: (result) => !(buries(result) && isFalling(result.before)),
    merit: (result) => buries(result) && { code: 'spares-columns' },
    fault: ({ column }) => ({ code: 'spoils-column', column: column! }),
  },
  {
    score: (result) => (isOnLarger(result) ? -result.on! : -Infinity),
    merit: ({ on }, all) => all.filter(isOnLarger).length > 1 && { code: 'fits-closest', on: on! },
    fault: (played) => isOnLarger(played) && { code: 'leaves-gap', card: played.state.current, on: played.on! },
  },
  {
    score: (result) => (buries(result) ? result.on! : 0),
    merit: (result, all) => all.every(buries) && { code: 'buries-closest', on: result.on! },
    fault: (played) => buries(played) && { code: 'buries-smaller', card: played.on! },
  },
  {
    score: ({ columns }) =>
      new Set(columns.flatMap((cards) => cards.slice(-1).filter((top) => top <= LARGEST_DRAW))).size,
    merit: () => ({ code: 'varies-tops' }),
    fault: () => ({ code: 'narrows-tops' }),
  },
  { score: ({ on }) => on !== undefined, fault: () => ({ code: 'spends-reserve' }) },
  {
    score: ({ column, cards }) => (column === undefined ? -Infinity : -cards.length),
    merit: () => ({ code: 'keeps-short' }),
    fault: ({ column }) => column !== undefined && { code: 'crowds-column', column },
  },
  {
    score: ({ before }) => before.reduce((sum, card) => sum + card, 0),
    merit: () => ({ code: 'builds-column' }),
  },
];

const habits = ['buries', 'misses-merge'] as const;

export const solitaireReasons: Reasons<SolitaireState, SolitaireMove, Result> = {
  resultOf,
  notable: habits,
  habits,
  traits,
};
