import type { Move2048, State2048 } from '@tiletrio/engine';
import { game2048 } from '@tiletrio/engine/2048';
import { rankOf } from '../rank-of.ts';
import type { Fault, Reasons, Trait } from '../reason.ts';
import { sum } from '../risk.ts';
import {
  frameOf,
  inOrder,
  isCornered,
  isStructural,
  LARGE_TILE,
  LEAST_HEAD,
  linesOf,
  neighboursOf,
  strayTile,
  sumAt,
  trappedTiles,
} from './structure.ts';
import type { Board, Frame } from './structure.ts';

/** Smaller tiles are a reason only when nothing else is. */
const NOTABLE_TILE = 8;

/** A move, with the board that it leaves before the new tile. */
interface Result {
  readonly state: State2048;
  readonly move: Move2048;
  readonly after: Board;
  /** The tiles that its merges make. */
  readonly made: readonly number[];
  /** The largest tile before the move. */
  readonly tile: number;
  /** As it was before the move. */
  readonly frame: Frame | undefined;
}

function slide(state: State2048, move: Move2048): Pick<Result, 'after' | 'made'> {
  const played = game2048.play(state, move);
  if (!played.ok) throw new Error(played.error.message);
  const cells = [...played.state.cells];
  const made = [];
  for (const event of played.events) {
    if (event.type === 'merged') made.push(event.value);
    if (event.type === 'appeared') cells[event.row * state.size + event.column] = 0;
  }
  return { after: { size: state.size, cells }, made };
}

function chanceOfLift({ state, move }: Result): number {
  const isForcedOut = (next: State2048) =>
    !next.over && !game2048.legalMoves(next).some((reply) => isCornered(slide(next, reply).after));
  const forced = game2048.outcomes(state, move).filter((outcome) => isForcedOut(outcome.state));
  return Math.min(1, sum(forced.map(({ probability }) => probability)));
}

/** The most merges that the next move can make, on average over the new tile. */
function mergesNext({ state, move }: Result): number {
  const most = (next: State2048) =>
    Math.max(0, ...game2048.legalMoves(next).map((reply) => slide(next, reply).made.length));
  const mean = sum(game2048.outcomes(state, move).map((outcome) => outcome.probability * most(outcome.state)));
  // Mirror images differ only by the rounding of their sums.
  return Math.round(1e6 * mean);
}

function newTrap({ state, after }: Result): Fault | false {
  const before = trappedTiles(state);
  const trapped = trappedTiles(after);
  const tile = trapped.find((other) => !before.includes(other)) ?? trapped[0]!;
  return trapped.length > before.length && { code: 'traps-tile', tile };
}

const countFree = ({ after }: Result) => after.cells.filter((tile) => tile === 0).length;
const gapsIn = ({ cells }: Board, { row }: Frame) => row.filter((cell) => cells[cell] === 0).length;

/** Each row's and column's values. */
const valuesOf = (board: Board) =>
  linesOf(board)
    .flat()
    .map((line) => line.map((cell) => board.cells[cell]!));

/** The largest value of which two are neighbours, or 0. */
const largestPair = ({ after }: Result) =>
  Math.max(0, ...valuesOf(after).flatMap((line) => line.filter((tile, at) => tile === line[at - 1])));

/** For each row and column, the change from each tile to the next, by this measure of a tile. */
const stepsOf = ({ after }: Result, measure: (tile: number) => number) =>
  valuesOf(after).map((line) => {
    const sizes = line.filter((tile) => tile > 0).map(measure);
    return sizes.slice(1).map((size, at) => size - sizes[at]!);
  });

/** The sum of each tile times its distance from the largest. */
function spreadOf({ cells, size }: Board): number {
  const apart = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const largest = Math.max(...cells);
  const from = (head: number) => sum(cells.map((tile, cell) => Math.max(0, tile) * apart(head, cell)));
  return Math.min(...cells.map((tile, cell) => (tile === largest ? from(cell) : Infinity)));
}

const merging = (least: number): Trait<Result> => ({
  score: ({ made }) => Math.max(0, ...made.filter((tile) => tile >= 2 * least)),
  merit: ({ made }) => ({ code: 'merges', tile: Math.max(...made) }),
  fault({ after }, best) {
    const tile = Math.max(...best.made) / 2;
    const canStillMeet = (line: number[]) =>
      line.filter(Boolean).some((one, at, all) => one === tile && all[at - 1] === tile);
    return !valuesOf(after).some(canStillMeet) && { code: 'misses-merge', tile };
  },
});

const pairing = (least: number): Trait<Result> => ({
  score: (result) => Math.max(least - 1, largestPair(result)),
  merit: (result) => ({ code: 'prepares-merge', tile: largestPair(result) }),
  fault: ({ made }, best) => !made.includes(2 * largestPair(best)) && { code: 'misses-pair', tile: largestPair(best) },
});

const traits: Trait<Result>[] = [
  {
    score: ({ tile, after }) => tile >= LARGE_TILE && isCornered(after),
    merit: ({ frame, tile, after }) =>
      frame ? { code: 'keeps-corner', tile } : { code: 'takes-corner', tile: Math.max(...after.cells) },
    fault: ({ frame, tile }, best) =>
      frame ? { code: 'leaves-corner', tile } : { code: 'misses-corner', tile: Math.max(...best.after.cells) },
  },
  {
    score: (result) => !!result.frame && isCornered(result.after) && chanceOfLift(result) === 0,
    merit: ({ tile }, all) =>
      all.some((other) => isCornered(other.after) && chanceOfLift(other) > 0) && { code: 'avoids-lift', tile },
    fault: (played) => ({ code: 'risks-corner', tile: played.tile, chance: chanceOfLift(played) }),
  },
  {
    score: ({ after }) => -trappedTiles(after).length,
    merit: ({ state, after }) => trappedTiles(after).length < trappedTiles(state).length && { code: 'frees-tile' },
    fault: newTrap,
  },
  {
    score: ({ frame, after }) => (frame ? -Math.max(LARGE_TILE / 2, strayTile(after, frame)) : 0),
    fault({ frame, state, after }) {
      const tile = strayTile(after, frame!);
      return tile > strayTile(state, frame!) && { code: 'breaks-order', tile };
    },
  },
  merging(NOTABLE_TILE),
  {
    score: ({ frame, tile, after }) =>
      !!frame && tile >= LEAST_HEAD && after.cells[frame.row[0]!]! >= tile && gapsIn(after, frame) === 0,
    merit: ({ after }) => ({ code: 'fills-row', tile: Math.max(...after.cells) }),
    // A gap that a merge in the row has just made is no fault.
    fault: ({ frame, state, after, tile }) =>
      gapsIn(after, frame!) > 0 && gapsIn(after, frame!) <= gapsIn(state, frame!) && { code: 'leaves-row-open', tile },
  },
  pairing(NOTABLE_TILE),
  {
    score: ({ frame, after }) => (frame && isCornered(after) ? sumAt(after, inOrder(after, frame)) : 0),
    merit: () => ({ code: 'keeps-snake' }),
  },
  {
    score: ({ state, after }) => state.cells.every((tile, cell) => tile < LARGE_TILE || after.cells[cell] === tile),
    merit: () => ({ code: 'holds-still' }),
  },
  {
    score: countFree,
    merit: (result) => ({ code: 'makes-room', free: countFree(result) }),
    fault: (played, best) => ({ code: 'crowds-board', free: countFree(played), freeWithBest: countFree(best) }),
  },
  { score: mergesNext, merit: () => ({ code: 'readies-merges' }), fault: () => ({ code: 'stalls-merges' }) },
  {
    // The lesser of a line's rises and its falls.
    score: (result) => -sum(stepsOf(result, Number).map((steps) => sum(steps.map(Math.abs)) - Math.abs(sum(steps)))),
    merit: () => ({ code: 'sorts-lines' }),
    fault: () => ({ code: 'jumbles-lines' }),
  },
  {
    score: (result) => -sum(stepsOf(result, rankOf).flat().map(Math.abs)),
    merit: () => ({ code: 'gathers-tiles' }),
    fault: () => ({ code: 'parts-tiles' }),
  },
  {
    score: ({ after }) => -spreadOf(after),
    merit: ({ after }) => ({ code: 'stays-close', tile: Math.max(...after.cells) }),
    fault: ({ after }) => ({ code: 'strands-tiles', tile: Math.max(...after.cells) }),
  },
  {
    score: ({ after }) => -sum(after.cells.flatMap((tile, cell) => (tile === 0 ? neighboursOf(after, cell) : []))),
    merit: () => ({ code: 'shields-tiles' }),
    fault: () => ({ code: 'exposes-tiles' }),
  },
  pairing(2),
  merging(2),
];

const resultOf = (state: State2048, move: Move2048): Result => ({
  ...slide(state, move),
  state,
  move,
  tile: Math.max(...state.cells),
  frame: frameOf(state),
});

function harm(state: State2048, move: Move2048): Fault | undefined {
  if (Math.max(...state.cells) < LEAST_HEAD || !isCornered(state)) return undefined;
  const result = resultOf(state, move);
  const { after, frame, tile } = result;
  if (!isCornered(after)) return { code: 'leaves-corner', tile };
  const stray = strayTile(after, frame!);
  if (stray > strayTile(state, frame!) && isStructural(stray, tile)) return { code: 'breaks-order', tile: stray };
  const chance = chanceOfLift(result);
  return chance > 0 ? { code: 'risks-corner', tile, chance } : newTrap(result) || undefined;
}

const habits = ['leaves-corner', 'breaks-order', 'risks-corner', 'traps-tile'] as const;

export const reasons2048: Reasons<State2048, Move2048, Result> = {
  resultOf,
  notable: [...habits, 'leaves-row-open', 'misses-merge'],
  habits,
  harm,
  traits,
};
