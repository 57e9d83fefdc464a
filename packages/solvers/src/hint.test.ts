import { createSession, game2048, games } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { analysePosition, createAdvisor, findHint, reviewGame } from './index.ts';

const hintAt = (position) => findHint('2048', game2048.start({ seed: 'hint', position }));

test('a hint keeps the corner that the advisor would leave for next to nothing, and comes first in an analysis', async () => {
  const position = '. . . ./. . . ./4 2 . 2/1024 512 128 .';
  const { rank } = await createAdvisor('2048');
  expect(rank(game2048.start({ seed: 'hint', position }))[0].move).toBe('right');
  expect(await hintAt(position)).toMatchObject({ move: 'left', merit: { code: 'keeps-corner' } });
  expect((await analysePosition(position)).analysis.moves.slice(0, 2)).toMatchObject([
    { move: 'L', grade: 'best', merit: { code: 'keeps-corner' } },
    { move: 'R', fault: { code: 'leaves-corner' } },
  ]);
});

test('of two wins, a hint takes the one that keeps the corner, and it passes up none for the corner', async () => {
  expect(await hintAt('1024 1024 8 2/4 16 4 ./. . . ./. . . 2')).toEqual({ move: 'left', merit: { code: 'wins' } });
  expect(await hintAt('2 4 . ./. . . ./1024 8 . ./1024 4 . .')).toEqual({ move: 'down', merit: { code: 'wins' } });
});

test('a hint that leaves the corner to save the game owns up to it', async () => {
  const position = '4 16 4 4/32 128 16 8/128 256 32 2/2048 128 64 .';
  const merit = { code: 'worth-risk', risk: { code: 'leaves-corner', tile: 2048 } };
  expect(await hintAt(position)).toEqual({ move: 'right', merit });
  const [first] = (await analysePosition(position)).analysis.moves;
  expect([first.move, first.merit, first.fault]).toEqual(['R', merit, undefined]);
});

test.each([
  ['2048', { position: '. . . ./. . . ./4 2 . 2/1024 512 128 .' }],
  ['2048', { position: '. . ./4 2 ./128 32 .', target: 512 }],
  ['solitaire', {}],
  ['colour-sort', {}],
])('a player who follows the hints in %s with %j is never told off', async (id, options) => {
  const session = createSession(games[id], { seed: 'follow', ...options });
  while (!session.state.over && session.length < 400) session.play((await findHint(id, session.state)).move);
  const { review } = await reviewGame(session.toReplay());
  expect(review).toMatchObject({ accuracy: 100, turningPoints: [] });
  expect(review.moves.filter(({ grade, fault }) => grade !== 'best' || fault)).toEqual([]);
});

test("a game that is over has no hint, and another game's state is refused", async () => {
  expect(await hintAt('2 4 2/4 2 4/2 4 2')).toBeUndefined();
  await expect(findHint('solitaire', game2048.start({ seed: 'hint' }))).rejects.toThrow(/a 2048 state/);
});
