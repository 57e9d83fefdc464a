import { game2048, games, solitaire } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { createAdvisor } from './index.ts';
import { advisorPolicy, playGame, randomStates } from './testing/play.ts';

const HIGH = { effort: 'high' };
const FINISH = '16384 8192 4096 2048/128 256 512 1024/64 32 8 2/. . 2 4';

test.each([
  ['2048', { position: FINISH }],
  ['2048', { position: '8192 4096 2048 1024/64 128 256 512/16 8 4 2/. . 2 4' }],
  ['2048', { position: '65536 32768 32768 1024/64 128 256 512/16 8 4 2/. . 2 4' }],
  ['2048', { size: 3 }],
  ['colour-sort', {}],
  ['solitaire', { discards: 1 }],
])('at high effort, %s with %j has one ranking of its legal moves', async (id, options) => {
  const game = games[id];
  const { rank } = await createAdvisor(id, HIGH);
  const states = randomStates(game, { seed: 'effort', ...options }, 8);
  const names = (moves) => moves.map(game.formatMove).sort();
  const rankings = states.map(rank);
  expect(rankings.map((ranking) => names(ranking.map(({ move }) => move)))).toEqual(
    states.map((state) => names(game.legalMoves(state))),
  );
  expect(states.toReversed().map(rank).toReversed()).toEqual(rankings);
});

test('high effort finishes a 32768 more often', async () => {
  async function wins(options) {
    const policy = advisorPolicy(await createAdvisor('2048', options));
    const play = (seed) => playGame(game2048, { seed, position: FINISH, target: 32768 }, policy, 40).state;
    return Array.from({ length: 40 }, (_, seed) => play(seed)).filter(({ won }) => won).length;
  }
  expect(await wins(HIGH)).toBeGreaterThan((await wins()) + 3);
});

test('high effort sees one card further in Solitaire, and leaves the default as it is', async () => {
  const state = solitaire.start({ seed: 'effort', position: '512 64 8/256 4 32/16 2/128 | 8 16' });
  const usual = (await createAdvisor('solitaire')).rank(state);
  expect((await createAdvisor('solitaire', HIGH)).rank(state)).not.toEqual(usual);
  expect((await createAdvisor('solitaire', { effort: 'normal' })).rank(state)).toEqual(usual);
});

test('an unknown effort is refused', async () => {
  await expect(createAdvisor('2048', { effort: 'max' })).rejects.toThrow('"normal" or "high", not the text "max"');
  await expect(createAdvisor('2048', 'high')).rejects.toThrow('options must be an object');
});
