import { attempt, fail, gameOver, orThrow, type Result } from '../errors.ts';
import { notAMove } from '../notation.ts';
import { agreed, readFields, readSeed, readTarget, readWholeNumber } from '../options.ts';
import { createRng, randomInt, type Rng } from '../rng.ts';
import type { GameEvent, NamedGame, Piece } from '../types.ts';
import { formatMove, formatPosition, MAX_SIZE, MIN_SIZE, MOVES, parseMove, parsePosition } from './notation.ts';
import { canSlide, slide, type Slide } from './slide.ts';
import type { FullState, Move2048, Options2048, State2048 } from './types.ts';

/** One new tile in this many is a 4. */
const FOUR_ODDS = 10;

function parseOptions(input: unknown): Result<{ options: Options2048 }> {
  return attempt(() => {
    const fields = readFields(input, ['size', 'target']);
    const seed = readSeed(fields);
    const grid = fields.position === undefined ? undefined : parsePosition(fields.position);
    const size = agreed('size', readWholeNumber(fields, 'size', MIN_SIZE, MAX_SIZE), grid?.size) ?? 4;
    const target = readTarget(fields, 8) ?? (size === 3 ? 256 : 2048);
    return { options: { seed, size, target, ...(grid && { position: formatPosition(grid) }) } };
  });
}

/** One draw decides both where the new tile goes and what it is. */
function drawTile(rng: Rng, cells: readonly number[], emptyCells: number) {
  const draw = randomInt(rng, emptyCells * FOUR_ODDS);
  const emptyBefore = (draw.value / FOUR_ODDS) | 0;
  let cell = 0;
  // Counting through the whole board is quicker than a branch that cannot be predicted.
  for (let index = 0, empty = 0; index < cells.length; index++) {
    empty = (empty + +(cells[index] === 0)) | 0;
    cell = (cell + +(empty <= emptyBefore)) | 0;
  }
  return { cell, value: draw.value % FOUR_ODDS === 0 ? 4 : 2, rng: draw.rng };
}

function isStuck(cells: readonly number[], size: number): boolean {
  return !cells.includes(0) && !canSlide(cells, size, 'left') && !canSlide(cells, size, 'up');
}

function start(input: unknown): FullState {
  const { seed, size, target, position } = orThrow(parseOptions(input)).options;
  let rng = createRng(seed);
  const cells: number[] = [];
  if (position === undefined) {
    while (cells.length < size * size) cells.push(0);
    for (let placed = 0; placed < 2; placed++) {
      const tile = drawTile(rng, cells, cells.length - placed);
      cells[tile.cell] = tile.value;
      rng = tile.rng;
    }
  } else {
    cells.push(...parsePosition(position).cells);
  }
  let nextId = 1;
  const ids: number[] = [];
  for (const value of cells) ids.push(value === 0 ? 0 : nextId++);
  const won = cells.some((value) => value >= target);
  return { size, target, score: 0, moveCount: 0, won, over: isStuck(cells, size), cells, ids, nextId, rng };
}

/** Ends a move by putting the new tile on the slid board, which becomes the new state's own. */
function addTile(before: FullState, slid: Slide, cell: number, value: number, rng: Rng): FullState {
  const { cells, ids, nextId } = slid;
  cells[cell] = value;
  ids[cell] = nextId;
  return {
    size: before.size,
    target: before.target,
    score: before.score + slid.points,
    moveCount: before.moveCount + 1,
    won: before.won || slid.reachedTarget,
    over: slid.emptyCells === 1 && isStuck(cells, before.size),
    cells,
    ids,
    nextId: nextId + 1,
    rng,
  };
}

function isMove(move: unknown): move is Move2048 {
  return move === 'up' || move === 'down' || move === 'left' || move === 'right';
}

function play(state: FullState, move: Move2048): Result<{ state: FullState; events: readonly GameEvent[] }> {
  if (state.over) return gameOver();
  if (!isMove(move)) return notAMove(move, 'up, down, left or right');
  const slid = slide(state, move);
  if (slid === undefined) return fail('no-change', 'nothing can move that way');

  const { events } = slid;
  const { cell, value, rng } = drawTile(state.rng, slid.cells, slid.emptyCells);
  const row = (cell / state.size) | 0;
  events[events.length - 1] = { type: 'appeared', id: slid.nextId, value, column: cell - row * state.size, row };
  return { ok: true, state: addTile(state, slid, cell, value, rng), events };
}

function outcomes(state: FullState, move: Move2048) {
  const found: { probability: number; state: FullState }[] = [];
  const slid = isMove(move) && slide(state, move);
  if (!slid) return found;

  const add = (cell: number, value: number, odds: number) => {
    const copy = { ...slid, cells: slid.cells.slice(), ids: slid.ids.slice() };
    found.push({
      probability: odds / (FOUR_ODDS * slid.emptyCells),
      state: addTile(state, copy, cell, value, state.rng),
    });
  };
  slid.cells.forEach((value, cell) => {
    if (value !== 0) return;
    add(cell, 2, FOUR_ODDS - 1);
    add(cell, 4, 1);
  });
  return found;
}

function pieces({ size, cells, ids }: FullState): Piece[] {
  const found: Piece[] = [];
  cells.forEach((value, cell) => {
    if (value !== 0) found.push({ id: ids[cell]!, value, column: cell % size, row: Math.floor(cell / size) });
  });
  return found;
}

/**
 * 2048: slide the tiles, merge equal ones and reach the target.
 *
 * @example
 * const result = game2048.play(game2048.start({ seed: 'hello' }), 'left');
 */
export const game2048: NamedGame<'2048', State2048, Move2048, Options2048> = {
  id: '2048',
  parseOptions,
  start,
  legalMoves: ({ cells, size }) => MOVES.filter((move) => canSlide(cells, size, move)),
  play,
  outcomes,
  pieces,
  formatMove,
  parseMove,
  formatPosition,
};
