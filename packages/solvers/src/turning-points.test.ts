import { CLASSIC_POSITION, colourSort, createSession, game2048, games, solitaire } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { analysePosition, createAdvisor, reviewGame } from './index.ts';
import { advisorPolicy, playGame, randomPolicy } from './testing/play.ts';

const review = async (session) => (await reviewGame(session.toReplay())).review;

test.each([
  ['2048', {}],
  ['2048', { size: 3 }],
  ['colour-sort', { moveLimit: 40 }],
  ['solitaire', {}],
])('a random game of %s with %j turns on costly mistakes, and not on luck', async (id, options) => {
  const session = playGame(games[id], { seed: 'turn', ...options }, randomPolicy(games[id], 'turn'));
  const { moves, turningPoints, badLuck } = await review(session);
  expect([badLuck, turningPoints.length]).toEqual([false, expect.toBeOneOf([1, 2, 3])]);
  expect(turningPoints[0].index).toBeGreaterThanOrEqual(id === '2048' ? session.length - 50 : 0);
  for (const { index, cost, goodMoves } of turningPoints) {
    expect(moves[index].grade).toMatch(/mistake|blunder/);
    expect(cost.wasted ?? cost.withBest - cost.withPlayed).toBeGreaterThan(0.05);
    session.seek(index);
    const { analysis } = await analysePosition(games[id].formatPosition(session.state));
    const accepted = analysis.moves.filter(({ nearlyBest }) => nearlyBest).map(({ move }) => move);
    expect([goodMoves[0], goodMoves.toSorted()]).toEqual([moves[index].best, accepted.toSorted()]);
  }
});

test('a move that must lose is the turning point, with its cost and its reason', async () => {
  const session = playGame(game2048, { seed: 'fatal', position: '8 64 32/16 32 8/128 16 .' }, () => 'right');
  expect((await review(session)).turningPoints).toMatchObject([
    { index: 0, cost: { withPlayed: 0 }, fault: { code: 'risks-loss', chance: 1 }, goodMoves: ['D'] },
  ]);
});

/** Repeats down, left, down, right, with up only when stuck. */
function playByRote(seed) {
  const session = createSession(game2048, { seed });
  for (let turn = 0, refused = 0; !session.state.over; turn++) {
    refused = session.play(['down', 'left', 'down', 'right'][turn % 4]).ok ? 0 : refused + 1;
    if (refused === 4 && session.play('up').ok) refused = 0;
  }
  return session;
}

test('a last move that risked the game needlessly is the decisive one', async () => {
  const session = playByRote('q40');
  const { turningPoints } = await review(session);
  expect(turningPoints[0]).toMatchObject({ index: session.length - 1, decisive: true, fault: { chance: 0.9 } });
});

test.each([
  ['2048', (seed) => playGame(game2048, { seed, size: 3 }, randomPolicy(game2048, seed))],
  ['solitaire', (seed) => playGame(solitaire, { seed }, randomPolicy(solitaire, seed))],
])('in %s a needless fatal move always decides, and a gamble that came off never', async (id, play) => {
  const game = games[id];
  const riskOf = (state, move) => game.outcomes(state, move).filter((next) => next.state.over).length;
  let fatalMoves = 0;
  for (let seed = 0; seed < 25; seed++) {
    const session = play(`fatal ${seed}`);
    const { turningPoints, moves } = await review(session);
    const decisive = turningPoints.filter((point) => point.decisive);
    expect(decisive).toEqual(turningPoints.slice(0, decisive.length && 1));
    const last = moves.at(-1);
    session.seek(last.index);
    const wasNeedless = last.grade === 'blunder' && riskOf(session.state, game.parseMove(last.best).move) === 0;
    fatalMoves += wasNeedless;
    if (wasNeedless) expect(decisive).toMatchObject([{ index: last.index }]);
    else expect(decisive.filter(({ index, fault }) => index < last.index && fault?.code === 'risks-loss')).toEqual([]);
  }
  expect(fatalMoves).toBeGreaterThan(2);
});

test('in Solitaire a move decides only if it took a third of the chance', async () => {
  const closest = ({ columns, current }, column) => Math.abs(Math.log2((columns[column].at(-1) ?? 64) / current) - 0.6);
  const play = (state) =>
    solitaire.legalMoves(state).sort((a, b) => closest(state, a.column) - closest(state, b.column))[0];
  const firsts = [];
  for (let seed = 0; seed < 12; seed++) {
    const { turningPoints } = await review(playGame(solitaire, { seed }, play));
    firsts.push(...turningPoints.slice(0, 1));
  }
  const isMild = ({ cost }) => cost.withPlayed > (2 / 3) * cost.withBest;
  expect(new Set(firsts.filter(isMild).map(({ decisive }) => decisive))).toEqual(new Set([false]));
  expect(firsts.some(({ decisive }) => decisive)).toBe(true);
});

test('a game that the advisor loses is lost to bad luck, and one that it wins or leaves is not', async () => {
  const policy = advisorPolicy(await createAdvisor('solitaire'));
  const play = (options, limit) => playGame(solitaire, { seed: 'luck', ...options }, policy, limit);
  const sessions = [play({ height: 5 }), play({ target: 128 }), play({ height: 5 }, 5)];
  const reviews = await Promise.all(sessions.map(review));
  expect(sessions.map(({ state }) => state.over && !state.won)).toEqual([true, false, false]);
  expect(reviews).toMatchObject([{ badLuck: true, turningPoints: [] }, { badLuck: false }, { badLuck: false }]);
});

test('Colour Sort has no luck', async () => {
  const policy = advisorPolicy(await createAdvisor('colour-sort'));
  const session = playGame(colourSort, { seed: 'luck', position: CLASSIC_POSITION, moveLimit: 5 }, policy);
  expect(await review(session)).toMatchObject({ accuracy: 100, badLuck: false });
});
