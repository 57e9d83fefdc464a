import { CLASSIC_POSITION, colourSort, createSession, game2048, games, loadReplay } from '@tiletrio/engine';
import { describe, expect, test } from 'vitest';
import { createAdvisor, reviewGame } from './index.ts';
import { advisorPolicy, playGame, randomPolicy } from './testing/play.ts';

const review = async (session) => (await reviewGame(session.toReplay())).review;
const randomGame = (game, seed, limit = 200) => playGame(game, { seed }, randomPolicy(game, seed), limit);

/** Whether the worst move is plainly terrible: two moves wasted, or two fifths of the value gone. */
const isGross = (id, ranking) =>
  id === 'colour-sort' ? ranking.at(-1).value === ranking[0].value - 2 : ranking.at(-1).value < 0.6 * ranking[0].value;

describe.each(Object.values(games))('$id', (game) => {
  test("the advisor's own game scores 100", async () => {
    const session = playGame(game, { seed: 'own' }, advisorPolicy(await createAdvisor(game.id)), 200);
    const { accuracy, moves } = await review(session);
    expect(accuracy).toBe(100);
    expect(moves).toHaveLength(session.length);
    expect(moves.filter(({ grade, played, best }) => grade !== 'best' || played !== best)).toEqual([]);
  });

  test.each(['a', 'b', 'c'])('random game %s scores low', async (seed) => {
    const { accuracy, moves } = await review(randomGame(game, seed));
    expect(moves.filter(({ grade, fault }) => !fault && grade !== 'best' && grade !== 'good')).toEqual([]);
    expect(accuracy).toBeLessThan(55);
    expect(moves.flatMap(({ loss, standing }) => [loss, standing]).every((x) => x >= 0 && x <= 1)).toBe(true);
  });

  test('a planted blunder is found, and nothing else is', async () => {
    const { rank } = await createAdvisor(game.id);
    let planted;
    function plant(state) {
      const ranking = rank(state);
      if (planted || state.moveCount < 10 || !isGross(game.id, ranking)) return ranking[0].move;
      const [best, played] = [ranking[0], ranking.at(-1)].map(({ move }) => game.formatMove(move));
      planted = { index: state.moveCount, played, best, grade: 'blunder' };
      return ranking.at(-1).move;
    }
    // A game that goes smoothly may never offer a terrible move.
    let session;
    for (let seed = 0; !planted && seed < 20; seed++) session = playGame(game, { seed }, plant, 600);
    const { accuracy, moves } = await review(session);
    expect(moves.filter(({ grade }) => grade !== 'best')).toMatchObject([planted]);
    expect(accuracy).toBeGreaterThan(85);
    expect(accuracy).toBeLessThan(100);
  });
});

test.each([
  ['2048', { size: 7 }, 500],
  ['2048', { size: 5 }, 100],
  ['2048', { rows: 3, columns: 5 }, 200],
  ['2048', { walls: 2 }, 200],
  ['2048', {}, 30],
  ['solitaire', { target: 8192 }, 200],
])('random moves get no accuracy in %s with %j', async (id, options, limit) => {
  const game = games[id];
  const session = playGame(game, { seed: 'unjudged', ...options }, randomPolicy(game, 'unjudged'), limit);
  expect(await review(session)).toMatchObject({ accuracy: undefined, badLuck: false });
});

test.each([
  ['. . . ./. . . ./32 4 . 4/256 128 32 .', 'good', { 'leaves-corner': 1 }],
  ['. . . ./. . . ./4 2 . 2/1024 512 128 .', 'best', {}],
])(
  'leaving the corner at %s is %s, with a warning, and a habit where it costs something',
  async (position, grade, habits) => {
    const reviewed = await review(playGame(game2048, { seed: 'habit', position }, () => 'right', 1));
    expect(reviewed.moves).toMatchObject([{ grade, fault: { code: 'leaves-corner' } }]);
    expect(reviewed.habits).toEqual(habits);
  },
);

test('the breakdown is the move after which the corner was never regained, long before the end', async () => {
  const position = '. . . ./2 . . 2/8 4 2 4/1024 256 64 .';
  const lazy = (state) => ['down', 'right', 'left', 'up'].find((move) => game2048.legalMoves(state).includes(move));
  const session = playGame(game2048, { seed: 'break', position }, (state) => (state.moveCount ? lazy(state) : 'right'));
  const { breakdown, moves } = await review(session);
  expect(breakdown).toEqual({ index: 0, flaw: 'corner', tile: 1024 });
  expect(moves.length).toBeGreaterThan(20);
  session.seek(5);
  expect((await review(session)).breakdown).toBeUndefined();
});

test('a decision gets the same verdict whichever tile follows it', async () => {
  const position = '512 256 64 8/4 32 16 2/2 8 . ./. 2 . .';
  const sessions = ['a', 'b', 'c', 'd'].map((seed) => playGame(game2048, { seed, position }, () => 'down', 1));
  expect(new Set(sessions.map(({ state }) => game2048.formatPosition(state))).size).toBeGreaterThan(1);
  const [first, ...others] = await Promise.all(sessions.map(review));
  expect(first.moves[0].loss).toBeGreaterThan(0);
  expect(others).toEqual([first, first, first]);
});

test('any shortest solution is perfect, and ends with the best standing', async () => {
  const moves =
    '5>6 5>7 5>7 5>6 7>5 7>5 2>5 1>7 1>7 1>6 1>5 3>1 3>2 3>1 3>1 4>3 4>6 2>3 2>1 2>3 7>2 7>2 4>2 4>3 6>4 6>4 6>4 6>4';
  const replay = createSession(colourSort, { seed: 'par', position: CLASSIC_POSITION }).toReplay();
  const { review } = await reviewGame(JSON.stringify({ ...replay, moves }));
  expect([review.accuracy, review.moves.at(-1).standing]).toEqual([100, 1]);
});

test('a game with no moves has nothing to fault', async () => {
  expect(await review(createSession(game2048, { seed: 'empty' }))).toEqual({
    accuracy: 100,
    moves: [],
    turningPoints: [],
    habits: {},
    badLuck: false,
  });
});

test('a bad replay is refused as loadReplay refuses it', async () => {
  const illegal = { ...createSession(colourSort, { seed: 'bad' }).toReplay(), moves: '1>6 7>1' };
  for (const replay of [illegal, '{', null]) {
    expect(await reviewGame(replay)).toEqual({ ok: false, error: loadReplay(replay).error });
  }
});

test('progress rises from nothing to every move', async () => {
  const session = randomGame(game2048, 'progress');
  const calls = [];
  await reviewGame(session.toReplay(), { onProgress: (done, total) => calls.push([done, total]) });
  expect([calls[0], calls.at(-1)]).toEqual([
    [0, session.length],
    [session.length, session.length],
  ]);
  expect(calls).toEqual(calls.toSorted(([a], [b]) => a - b));
});

test("an abort from the event loop stops a long review with the signal's reason", async () => {
  const replay = randomGame(colourSort, 'long', 20_000).toReplay();
  const controller = new AbortController();
  const reason = new Error('stop');
  let reached = 0;
  function onProgress(done) {
    reached = done;
    if (done > 0) setTimeout(() => controller.abort(reason));
  }
  await expect(reviewGame(replay, { signal: controller.signal, onProgress })).rejects.toBe(reason);
  expect(reached).toBeLessThan(20_000);
  await expect(reviewGame(replay, { signal: controller.signal })).rejects.toBe(reason);
});
