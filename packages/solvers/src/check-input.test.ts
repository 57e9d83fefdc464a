import { createSession, games } from '@tiletrio/engine';
import { describe, expect, test } from 'vitest';
import { createAdvisor, explainHint, reviewGame, solveColourSort } from './index.ts';

const solvers = [
  ...Object.keys(games).flatMap((id) => [
    ['rank', id, async (state) => (await createAdvisor(id)).rank(state)],
    ['explainHint', id, async (state) => explainHint(id, state, 'left')],
  ]),
  ['solveColourSort', 'colour-sort', async (state) => solveColourSort(state)],
];

describe.each(solvers)('%s for %s', (_, id, solve) => {
  const session = createSession(games[id], { seed: 'wrong' });
  const other = id === 'solitaire' ? 'colour-sort' : 'solitaire';

  test.each([
    ['2 2 . .', 'bad-position', 'not the text "2 2 . ."; analysePosition'],
    [session, 'bad-position', 'not a session; pass session.state'],
    [session.toReplay(), 'bad-position', 'not a replay'],
    [games[other].start({ seed: 'wrong' }), 'wrong-game', `state, not a ${other} state`],
    [{ ...session.state, cells: id === '2048' ? [2] : undefined, columns: 4 }, expect.any(String), 'state'],
    [undefined, 'bad-position', 'not nothing'],
    [null, 'bad-position', 'not null'],
    [{}, 'bad-position', 'not another object'],
  ])('names wrong input %#', async (input, code, cause) => {
    await expect(solve(input)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  });
});

test('a review names a session or a state given for a replay, and options that are not an object', async () => {
  const session = createSession(games['2048'], { seed: 'wrong' });
  expect((await reviewGame(session)).error.message).toBe('expected a replay, not a session; pass session.toReplay()');
  expect((await reviewGame(session.state)).error.message).toContain('not a 2048 state');
  await expect(reviewGame(session.toReplay(), null)).rejects.toMatchObject({ code: 'bad-option' });
});

test('an illegal move has no explanation', () => {
  const state = games['2048'].start({ seed: 'wrong', position: '2 . ./. . ./. . .' });
  expect(() => explainHint('2048', state, 'left')).toThrow('nothing can move that way');
});
