import { firstIds, piecesOf, withTop, type Columns } from '../columns.ts';
import { attempt, fail, failAtColumn, gameOver, orThrow, type Failure, type Result } from '../errors.ts';
import { notAMove } from '../notation.ts';
import { agreed, isRecord, readFields, readSeed, readWholeNumber } from '../options.ts';
import type { GameEvent, NamedGame } from '../types.ts';
import { isSolved, takes } from './board.ts';
import { deal } from './deal.ts';
import { formatMove, formatPosition, LIMITS, parseMove, parsePosition } from './notation.ts';
import type { ColourSortMove, ColourSortOptions, ColourSortState, FullState } from './types.ts';

function parseOptions(input: unknown): Result<{ options: ColourSortOptions }> {
  return attempt(() => {
    const fields = readFields(input, ['colours', 'height', 'helpers', 'moveLimit']);
    const seed = readSeed(fields);
    const board = fields.position === undefined ? undefined : parsePosition(fields.position);
    const read = (name: keyof typeof LIMITS, inPosition: number | undefined) => {
      const [least, most] = LIMITS[name];
      return agreed(name, readWholeNumber(fields, name, least, most), inPosition);
    };
    // A state says "no limit" with null, so an option may too.
    const moveLimit = fields.moveLimit === null ? undefined : readWholeNumber(fields, 'moveLimit', 1);
    return {
      options: {
        seed,
        colours: read('colours', board?.homes.length) ?? 5,
        height: read('height', board?.height) ?? 4,
        helpers: read('helpers', board && board.columns.length - board.homes.length) ?? 2,
        ...(moveLimit !== undefined && { moveLimit }),
        ...(board && { position: formatPosition(board) }),
      },
    };
  });
}

function start(input: unknown): FullState {
  const { options } = orThrow(parseOptions(input));
  const board = options.position === undefined ? deal(options) : parsePosition(options.position);
  const { height, homes, columns } = board;
  const ids = firstIds(columns);
  const won = isSolved(board);
  return { height, homes, moveLimit: options.moveLimit ?? null, moveCount: 0, won, over: won, columns, ids };
}

function refusal(state: ColourSortState, move: ColourSortMove): Failure | undefined {
  if (state.over) return gameOver();
  if (!isRecord(move) || !Number.isInteger(move.from) || !Number.isInteger(move.to)) {
    return notAMove(move, '{ from, to } with two column numbers');
  }
  const { from, to } = move;
  const source = state.columns[from];
  const target = state.columns[to];
  if (!source || !target) return fail('bad-move', `there is no column ${(source ? to : from) + 1}`);
  if (from === to) return fail('same-column', 'a square must go to another column');
  if (source.length === 0) return failAtColumn('column-empty', from, 'has no square to move');
  if (takes(state, to, source[source.length - 1]!)) return undefined;
  return target.length === state.height
    ? failAtColumn('column-full', to, 'is full')
    : failAtColumn('helper-colour', to, 'holds another colour');
}

function moveTop(columns: Columns, from: number, to: number): Columns {
  const source = columns[from]!;
  const target = columns[to]!;
  const moved = columns.slice();
  moved[from] = source.slice(0, -1);
  moved[to] = withTop(target, target.length, source[source.length - 1]!);
  return moved;
}

function play(state: FullState, move: ColourSortMove): Result<{ state: FullState; events: readonly GameEvent[] }> {
  const refused = refusal(state, move);
  if (refused) return refused;
  const { height, homes, moveLimit } = state;
  const { from, to } = move;
  const columns = moveTop(state.columns, from, to);
  const ids = moveTop(state.ids, from, to);
  const moveCount = state.moveCount + 1;
  const won = columns[to]!.length === height && isSolved({ height, homes, columns });
  const row = columns[to]!.length - 1;
  return {
    ok: true,
    state: { height, homes, moveLimit, moveCount, won, over: won || moveCount === moveLimit, columns, ids },
    events: [{ type: 'moved', id: ids[to]![row]!, column: to, row }],
  };
}

function legalMoves(state: ColourSortState): ColourSortMove[] {
  const moves: ColourSortMove[] = [];
  if (state.over) return moves;
  state.columns.forEach((squares, from) => {
    if (squares.length === 0) return;
    const colour = squares[squares.length - 1]!;
    for (let to = 0; to < state.columns.length; to++) {
      if (to !== from && takes(state, to, colour)) moves.push({ from, to });
    }
  });
  return moves;
}

function outcomes(state: FullState, move: ColourSortMove) {
  const result = play(state, move);
  return result.ok ? [{ probability: 1, state: result.state }] : [];
}

/**
 * Colour Sort: bring every square to the column of its colour, in as few moves as you can.
 *
 * @example
 * const state = colourSort.start({ seed: 'hello', position: CLASSIC_POSITION });
 * const result = colourSort.play(state, { from: 4, to: 5 });
 */
export const colourSort: NamedGame<'colour-sort', ColourSortState, ColourSortMove, ColourSortOptions> = {
  id: 'colour-sort',
  parseOptions,
  start,
  legalMoves,
  play,
  outcomes,
  pieces: ({ columns, ids }: FullState) => piecesOf(columns, ids),
  formatMove,
  parseMove,
  formatPosition,
};
