import type { ColourSortMove, ColourSortState } from '../colour-sort/types.ts';
import { randomGame } from '../random-game.ts';
import type { SolitaireMove, SolitaireState } from '../solitaire/types.ts';
import type { Game, GameOptions } from '../types.ts';
import { rankOf } from './board-2048.ts';
import type { Encoding } from './types.ts';

const SURVEY_GAMES = 100;
const SURVEY_MOVES = 500;

function encodeColourSort({ columns, homes, height }: ColourSortState): Encoding<ColourSortState, ColourSortMove> {
  const cells = columns.length * height;
  return {
    actions: columns.flatMap((_, from) => columns.flatMap((_, to) => (from === to ? [] : [{ from, to }]))),
    actionOf: ({ from, to }) => from * (columns.length - 1) + to - Number(to > from),
    size: cells + homes.length,
    observe(state, observation) {
      state.columns.forEach((squares, column) =>
        squares.forEach((colour, row) => (observation[column * height + row] = colour + 1)),
      );
      state.homes.forEach((colour, column) => (observation[cells + column] = colour + 1));
    },
  };
}

function encodeSolitaire({ columns, height, upcoming = [] }: SolitaireState): Encoding<SolitaireState, SolitaireMove> {
  const cells = columns.length * height;
  return {
    actions: [...columns.map((_, column) => ({ column })), 'discard'],
    actionOf: (move) => (move === 'discard' ? columns.length : move.column),
    size: cells + 3 + upcoming.length,
    observe(state, observation) {
      state.columns.forEach((cards, column) =>
        cards.forEach((card, row) => (observation[column * height + row] = rankOf(card))),
      );
      observation[cells] = rankOf(state.current);
      observation[cells + 1] = rankOf(state.next);
      observation[cells + 2] = state.discardsLeft;
      state.upcoming?.forEach((card, place) => (observation[cells + 3 + place] = rankOf(card)));
    },
  };
}

/** For a game that says nothing of its moves or its board: those that turn up in the same random games every time. */
function survey(game: Game, options: GameOptions): Encoding {
  const moves = new Map<string, unknown>();
  const columns = new Set([0]);
  const rows = new Set([0]);
  for (let round = 0; round < SURVEY_GAMES; round++) {
    for (const { state, legal } of randomGame(game, { ...options, seed: `survey ${round}` }, SURVEY_MOVES)) {
      for (const move of legal) moves.set(game.formatMove(move), move);
      for (const { column, row } of game.pieces(state)) {
        columns.add(column);
        rows.add(row);
      }
    }
  }
  const left = Math.min(...columns);
  const top = Math.min(...rows);
  const width = Math.max(...columns) - left + 1;
  const height = Math.max(...rows) - top + 1;
  return {
    actions: [...moves.keys()].sort().map((text) => moves.get(text)),
    size: width * height,
    observe(state, observation) {
      for (const { value, column, row } of game.pieces(state)) {
        if (column < left || column >= left + width || row < top || row >= top + height) {
          throw new RangeError(`column ${column}, row ${row} is not observed: give createEnv an encoding with it`);
        }
        observation[(row - top) * width + column - left] = value + 1;
      }
    },
  };
}

const encoders: Readonly<Record<string, (start: never) => Encoding>> = {
  'colour-sort': encodeColourSort,
  solitaire: encodeSolitaire,
};

export function encodingOf(game: Game, options: GameOptions): Encoding {
  return Object.hasOwn(encoders, game.id) ? encoders[game.id]!(game.start(options) as never) : survey(game, options);
}
