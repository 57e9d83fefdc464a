import { games } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { boardFor, isDailyOpen, parseBoard } from './boards.ts';
import { rankings } from './games.ts';

const boardOf = (game, options) => boardFor(game, games[game].parseOptions(options).options);

test.for([...rankings])("the options listed for %s are the engine's defaults", ([game, { options }]) => {
  expect(games[game].parseOptions({ seed: 'a' }).options).toEqual({ seed: 'a', ...options });
});

test.for([
  ['2048', { seed: 'hello' }, '2048-classic'],
  ['solitaire', { seed: 'hello' }, 'solitaire-classic'],
  ['colour-sort', { seed: 'hello' }, undefined],
  ['2048', { seed: 'daily-2028-02-29' }, '2048-daily-2028-02-29'],
  ['colour-sort', { seed: 'daily-2027-01-31' }, 'colour-sort-daily-2027-01-31'],
  ['2048', { seed: 'daily-2027-02-29' }, '2048-classic'],
  ['2048', { seed: 'daily-2027-13-01' }, '2048-classic'],
  ['2048', { seed: 'daily-2027-01-31\n' }, '2048-classic'],
  ['2048', { seed: 'hello', size: 5 }, undefined],
  ['2048', { seed: 'daily-2027-01-31', target: 8 }, undefined],
  ['2048', { seed: 'hello', position: '2 . . ./. . . ./. . . ./. . . .' }, undefined],
  ['colour-sort', { seed: 'daily-2027-01-31', moveLimit: 50 }, undefined],
  ['solitaire', { seed: 'hello', discards: 1 }, undefined],
])('%s with %j is on %s', ([game, options, board]) => {
  expect(boardOf(game, options)).toBe(board);
});

test('an unknown game, or options that are not full, have no board', () => {
  expect(boardFor('constructor', { seed: 'a' })).toBeUndefined();
  expect(boardFor('2048', { seed: 'a', size: 4 })).toBeUndefined();
});

test('board ids read back', () => {
  expect(parseBoard('2048-classic')).toEqual({ game: '2048' });
  expect(parseBoard('colour-sort-daily-2027-01-31')).toEqual({
    game: 'colour-sort',
    date: '2027-01-31',
    mostMoves: 1000,
  });
  for (const id of ['', '2048', 'colour-sort-classic', '2048-daily-2027-02-30', '2048-classic-', 'chess-classic']) {
    expect(parseBoard(id)).toBeUndefined();
  }
});

test.for([
  ['2026-12-29T23:59:59.999Z', false],
  ['2026-12-30T00:00:00.000Z', true],
  ['2027-01-02T23:59:59.999Z', true],
  ['2027-01-03T00:00:00.000Z', false],
])('at %s the daily of 31 December is open: %s', ([time, open]) => {
  expect(isDailyOpen('2026-12-31', Date.parse(time))).toBe(open);
});
