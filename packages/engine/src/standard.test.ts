import { expect, test } from 'vitest';
import { changedOptions, createSession, games, loadReplay } from './index.ts';
import { refused } from './testing/helpers.ts';

test.each(Object.values(games))('a plain game of $id is standard, with its defaults written out or not', (game) => {
  const replay = createSession(game, { seed: 'any' }).toReplay();
  expect(changedOptions(game, replay.options)).toEqual({});
  expect(loadReplay(replay, { standard: true }).ok).toBe(true);
  expect(loadReplay({ ...replay, options: { seed: 7 } }, { standard: true }).ok).toBe(true);
});

test.each([
  ['2048', { position: '1048576 1048576 . ./. . . ./. . . ./. . . .' }],
  ['2048', { target: 8 }],
  ['2048', { size: 8 }],
  ['colour-sort', { moveLimit: 90 }],
  ['solitaire', { height: 12, discards: 9 }],
])('%s with %j is not', (id, options) => {
  const replay = createSession(games[id], { seed: 'any', ...options }).toReplay();
  expect(changedOptions(games[id], replay.options)).toEqual(options);
  expect(loadReplay(replay).ok).toBe(true);
  const message = `this is not a standard game: it sets ${Object.keys(options).join(', ')}`;
  expect(refused(loadReplay(replay, { standard: true }))).toEqual({ code: 'bad-option', message });
});
