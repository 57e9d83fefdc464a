// Links, saves and leaderboard entries hold seeds and moves. If this fails, they have changed meaning: mend the engine.
import { createRequire } from 'node:module';
import * as engine from '@tiletrio/engine';
import { expect, test } from 'vitest';
import upcoming from '../fixtures/golden-0.2.0.json';
import variants from '../fixtures/golden-0.3.0.json';
import golden from '../fixtures/golden.json';
import { observe } from './observe.js';

test.each([
  ['ESM', engine],
  ['CommonJS', createRequire(import.meta.url)('@tiletrio/engine')],
])('the golden replays and RNG vectors hold in Node, as %s', (_format, build) => {
  for (const frozen of [golden, upcoming, variants]) expect(observe(build, frozen)).toEqual(frozen);
});

test('every game has golden replays', () => {
  expect(new Set(golden.games.map(({ replay }) => replay.game))).toEqual(new Set(Object.keys(engine.games)));
});
