import { CLASSIC_POSITION, colourSort, games } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { analysePosition, reviewGame } from './index.ts';
import { playGame } from './testing/play.ts';

const analyse = async (...input) => (await analysePosition(...input)).analysis;

test('merging into the corner is sound, though the advisor prefers another move', async () => {
  const { moves } = await analyse('4 . . ./. . 2 ./2 4 . ./16 16 . .');
  expect(moves.find(({ move }) => move === 'L')).toMatchObject({
    nearlyBest: true,
    merit: { code: 'merges', tile: 32 },
  });
});

test.each([
  '512 256 64 8/4 32 16 2/2 8 4 ./8 2 . 4',
  '8 64 32/16 32 8/128 16 .',
  '256 8 4/128/64 2/. | 32 4',
  'PPPB/BBB/YYYY/#P',
])('every move of %s is rated as a review rates it, best first', async (position) => {
  const { game: id, moves } = await analyse(position);
  const game = games[id];
  expect(moves).toHaveLength(game.legalMoves(game.start({ seed: 'any', position })).length);
  expect(moves.map(({ loss }) => loss)).toEqual(moves.map(({ loss }) => loss).sort((a, b) => a - b));
  expect([moves[0].grade, moves.at(-1).grade]).toEqual(['best', expect.not.stringMatching('best')]);
  for (const { move, loss, grade } of moves) {
    const session = playGame(game, { seed: 'any', position }, () => game.parseMove(move).move, 1);
    expect((await reviewGame(session.toReplay())).review.moves).toMatchObject([{ loss, grade }]);
  }
});

test.each([
  ['1024 1024 8 2/4 16 4 ./. . . ./. . . 2', {}, ['L', 'R']],
  ['128 . 128/2 4 8/. . 2', {}, ['L', 'R']],
  ['2/2/128 64/4 | 64 64', { target: 256 }, ['3']],
])('at %s the win comes first, and to pass it up is a slip', async (position, rules, wins) => {
  const { moves } = await analyse(position, rules);
  const [first, rest] = [moves.slice(0, wins.length), moves.slice(wins.length)];
  expect(first.map(({ move, grade, merit }) => [move, grade, merit.code]).sort()).toEqual(
    wins.map((move) => [move, 'best', 'wins']),
  );
  expect(rest).toMatchObject(rest.map(() => ({ nearlyBest: false, fault: { code: 'misses-win' } })));
});

test.each([
  ['4 4 2 4/4 8 16 8/16 4 32 16/4 128 256 128', 'D', { code: 'nears-lock' }],
  ['16 2/16/./. | 16 4', '2', { code: 'rates-lower', share: expect.toSatisfy((share) => share > 0.015 && share < 1) }],
  ['PRGRG/BYGP/YYY/GRYR/RG/#PPP/#BBBB', '2>4', { code: 'wastes-moves', wasted: 2 }],
])('at %s no rule shows why %s is a slip, so its reason is what the search found', async (position, slip, fault) => {
  const { moves } = await analyse(position, position.includes('|') ? { height: 5 } : {});
  expect(moves.find(({ move }) => move === slip)).toMatchObject({ nearlyBest: false, fault });
});

test('a Colour Sort solution starts with the best move, and wins', async () => {
  const { moves, solution } = await analyse(CLASSIC_POSITION);
  const follow = ({ moveCount }) => colourSort.parseMove(solution.moves[moveCount]).move;
  const { state } = playGame(colourSort, { seed: 'any', position: CLASSIC_POSITION }, follow);
  expect([state.won, state.moveCount, solution.optimal, solution.moves[0]]).toEqual([true, 28, true, moves[0].move]);
});

test('a finished position has no moves, and a bad one gives its error', async () => {
  expect(await analyse('2 4 2/4 2 4/2 4 2')).toMatchObject({ over: true, won: false, moves: [] });
  expect(await analysePosition('2 4')).toMatchObject({ ok: false, error: { code: 'bad-position' } });
});
