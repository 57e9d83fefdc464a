import { games } from '@tiletrio/engine';
import { describe, expect, test } from 'vitest';
import { explainHint, findFault } from './explain.ts';
import { randomStates } from './testing/play.ts';

/** What a move does, read from the engine's events and pieces, which the reasons do not use. */
function observe(game, state, move) {
  const { state: next, events } = game.play(state, move);
  const drawn = events.find(({ type }) => type === 'appeared')?.id;
  const pieces = game.pieces(next).filter(({ id, column }) => id !== drawn && column >= 0);
  const outcomes = game.outcomes(state, move);
  const chanceOf = (happens) => outcomes.reduce((sum, { state, probability }) => sum + happens(state) * probability, 0);
  const wins = next.won && !state.won;
  const largest = Math.max(...pieces.map(({ value }) => value));
  const isAtEnd = (line) => line === 0 || line === state.size - 1;
  const moved = events.find(({ type }) => type === 'moved');
  const stack = (column) => pieces.filter((piece) => piece.column === column).map(({ value }) => value);
  return {
    next,
    wins,
    pieces,
    chanceOf,
    stack,
    move,
    risk: wins ? 0 : chanceOf(({ over }) => over),
    made: events.filter(({ type }) => type === 'merged').map(({ value }) => value),
    free: state.size ** 2 - pieces.length,
    isCornered: pieces.some(({ value, column, row }) => value === largest && isAtEnd(column) && isAtEnd(row)),
    value: pieces.find(({ id }) => id === moved?.id)?.value,
    /** The squares that are home for good. */
    settled: pieces.filter(({ column, row }) =>
      stack(column)
        .slice(0, row + 1)
        .every((v) => v === state.homes?.[column]),
    ).length,
  };
}

/** For each code, whether a reason with it is true. `it` is the move, and `best` the one that it is set against. */
function claims(game, state, it, best) {
  const others = game.legalMoves(state).filter((move) => game.formatMove(move) !== game.formatMove(it.move));
  const seen = () => others.map((move) => observe(game, state, move));
  const replies = (next) => game.legalMoves(next).map((move) => observe(game, next, move));
  const forcedOut = (move) => move.chanceOf((next) => !next.over && !replies(next).some((reply) => reply.isCornered));
  const isLargestInCorner = (tile) =>
    tile === Math.max(...state.cells) &&
    [0, 1].some((end) => [0, 1].some((side) => state.cells[(state.size - 1) * (end * state.size + side)] === tile));
  const buries = ({ move, made, stack }) => made.length === 0 && stack(move.column).at(-2) < state.current;
  const isAllHome = (cards, column) => cards.every((colour) => colour === state.homes[column]);
  const settledBefore = () =>
    state.columns.flatMap((cards, at) => cards.filter((_, row) => isAllHome(cards.slice(0, row + 1), at))).length;
  const { from, to, column } = it.move;
  const areNeighbours = (a, b) => Math.abs(a.column - b.column) + Math.abs(a.row - b.row) === 1;
  const ofValue = (tile) => it.pieces.filter(({ value }) => value === tile);
  return {
    'misses-win': () => best.wins && !it.wins,
    'risks-loss': ({ chance }) => Math.abs(chance - it.risk) < 1e-9 && best.risk < it.risk,
    'misses-merge': ({ tile }) => best.made.includes(2 * tile) && !it.made.includes(2 * tile),
    'leaves-corner': ({ tile }) => isLargestInCorner(tile) && best.isCornered && !it.isCornered,
    'risks-corner': ({ tile, chance }) =>
      isLargestInCorner(tile) && Math.abs(forcedOut(it) - chance) < 1e-9 && !forcedOut(best),
    'crowds-board': ({ free, freeWithBest }) => free === it.free && freeWithBest === best.free && free < freeWithBest,
    buries: ({ card, under }) => buries(it) && !buries(best) && `${it.stack(column).slice(-2)}` === `${card},${under}`,
    'fills-column': (reason) =>
      it.stack(reason.column).length === state.height && state.columns[reason.column].length < state.height,
    'leaves-home': ({ colour }) => colour === it.value && it.settled < settledBefore(),
    'blocks-home': ({ colour }) =>
      colour === state.homes[to] && isAllHome(state.columns[to], to) && it.value !== colour,
    'home-too-soon': ({ colour }) => colour === it.value && colour === state.homes[to] && it.settled <= settledBefore(),
    'misses-home': ({ colour }) =>
      colour === best.value && best.settled > settledBefore() && it.settled <= settledBefore(),
    wins: () => it.wins,
    'only-move': () => others.length === 0,
    'only-safe-move': () => it.risk === 0 && seen().every(({ risk }) => risk > 0),
    merges: ({ tile }) => tile === Math.max(...it.made),
    'prepares-merge': ({ tile }) =>
      state.cells
        ? ofValue(tile).some((a) => ofValue(tile).some((b) => areNeighbours(a, b)))
        : replies(it.next).some(({ made }) => made[0] === 2 * tile),
    'keeps-corner': ({ tile }) => isLargestInCorner(tile) && it.isCornered && seen().some((other) => !other.isCornered),
    'makes-room': ({ free }) =>
      free === it.free && seen().every((other) => other.free <= free) && seen().some((other) => other.free < free),
    'keeps-order': ({ card, on }) =>
      card < on && `${it.stack(column).slice(-2)}` === `${on},${card}` && seen().some(buries),
    'goes-home': ({ colour }) => colour === it.value && it.settled > settledBefore(),
    'clears-home': ({ colour }) =>
      colour === state.homes[from] && it.value !== colour && isAllHome(it.stack(from), from),
    uncovers: ({ colour }) =>
      replies(it.next).some(
        (reply) => reply.move.from === from && reply.value === colour && reply.settled > it.settled,
      ),
  };
}

describe.each([
  [
    '2048',
    [
      {},
      { size: 3, target: 32 },
      { position: '256 64 32 8/8 16 4 2/. . . ./. . . .' },
      { position: '64 32 ./. . 16/. . .' },
    ],
    'misses-win risks-loss misses-merge leaves-corner risks-corner crowds-board wins only-move only-safe-move merges prepares-merge keeps-corner makes-room',
  ],
  [
    'solitaire',
    [{}, { height: 5, discards: 2, target: 128 }, { target: 128, position: '64/64/64 32/. | 64 32' }],
    'misses-win risks-loss misses-merge buries fills-column wins only-move only-safe-move merges prepares-merge keeps-order',
  ],
  [
    'colour-sort',
    [
      { colours: 3, height: 3, helpers: 1 },
      { position: 'PPPB/BBB/YYYY/#P', moveLimit: 6 },
    ],
    'leaves-home blocks-home home-too-soon misses-home goes-home clears-home uncovers',
  ],
])('%s', (id, variants, codes) => {
  const game = games[id];

  test('every reason given for any move of random games is true, and each kind is given', () => {
    const given = new Set();
    const untrue = [];
    const seeds = ['a', 'b', 'c', 'd'];
    for (const state of variants.flatMap((rules) =>
      seeds.flatMap((seed) => randomStates(game, { ...rules, seed }, 50)),
    )) {
      const moves = game.legalMoves(state).map((move) => observe(game, state, move));
      for (const it of moves) {
        const reasons = moves
          .filter((best) => best !== it)
          .map((best) => [findFault(id, state, it.move, best.move), best]);
        for (const [reason, best] of [[explainHint(id, state, it.move)], ...reasons].filter(([found]) => found)) {
          given.add(reason.code);
          if (!claims(game, state, it, best)[reason.code](reason))
            untrue.push([game.formatPosition(state), it.move, reason]);
        }
      }
    }
    expect(untrue.slice(0, 5)).toEqual([]);
    expect([...given]).toEqual(expect.arrayContaining(codes.split(' ')));
  });
});

test.each([
  ['2048', '512 64 8 ./16 4 . ./2 . . ./. . . .', 'right', 'down', undefined],
  ['2048', '512 64 8 ./16 4 . ./2 . . 2/. . . .', 'down', 'left', { code: 'leaves-corner', tile: 512 }],
  ['solitaire', '8 4/128/./. | 64 2', { column: 0 }, { column: 1 }, { code: 'buries', card: 4, under: 64 }],
])('%s at %s: %j beside %j has the fault %j', (id, position, played, best, fault) => {
  expect(findFault(id, games[id].start({ seed: 'fault', position }), played, best)).toEqual(fault);
});
