import { expect, test } from 'vitest';
import { createEnv } from '../env/index.ts';
import { createSession, isSessionOf, loadReplay, solitaire } from '../index.ts';
import { countdown } from '../testing/countdown.ts';
import { accepted, refused } from '../testing/helpers.ts';
import { checkGame } from './index.ts';

const changePlay = (change) => ({
  play(state, move) {
    const played = countdown.play(state, move);
    return played.ok ? { ...played, ...change(played, state) } : played;
  },
});
const withCommas = { formatMove: (move) => `0,${move}`, parseMove: (text) => countdown.parseMove(text.slice(2)) };
let calls = 0;

test('a sound game passes', () => expect(() => checkGame(countdown, { moves: [1, 2, 3] })).not.toThrow());

test.each([
  ['its input was changed', changePlay((_, state) => void (state.touched = true))],
  ['the same move gave another result', changePlay(({ state }) => ({ state: { ...state, time: calls++ } }))],
  ['they give other pieces', changePlay(() => ({ events: [] }))],
  ['moveCount went from 0 to 0', changePlay(({ state }) => ({ state: { ...state, moveCount: 0 } }))],
  ['a state is plain JSON', { start: (options) => ({ ...countdown.start(options), seen: new Set() }) }],
  ['only play takes 2', { legalMoves: (state) => countdown.legalMoves(state).slice(0, 1) }],
  ['add up to 0.75', { outcomes: (state, move) => countdown.outcomes(state, move).slice(0, 1) }],
  ['is read as another move', { parseMove: () => ({ ok: true, move: 1 }) }],
  ['one word with no comma, not "0,', withCommas],
  ['the position option reads', { formatPosition: ({ left }) => String(left + 1) }],
  ['parseOptions takes', { parseOptions: (input) => ({ ok: true, options: input }) }],
])('a broken game is told "%s"', (message, change) => {
  expect(() => checkGame({ ...countdown, ...change }, { moves: [1, 2] })).toThrow(message);
});

test.each(['0,2', '0 2', '', '>', '2>', '>2', ' 2'])('a move written %j is refused, and the history kept', (text) => {
  const formatMove = (move) => (move === 2 ? text : '1');
  const game = { ...countdown, formatMove, parseMove: (word) => ({ ok: true, move: word === '1' ? 1 : 2 }) };
  const session = createSession(game, { seed: 'a' });
  session.play(1);
  session.undo();
  expect(refused(session.play(2))).toMatchObject({ code: 'bad-move', message: expect.stringContaining('formatMove') });
  expect([session.cursor, session.length]).toEqual([0, 1]);
  expect(() => createEnv(game)).toThrow('formatMove');
});

test('loadReplay takes other games, with their own error codes', () => {
  const replay = { format: 1, game: 'Countdown', options: { seed: 'a', position: '1' }, moves: '1' };
  const games = [countdown];
  const { session } = accepted(loadReplay(replay, { games }));
  expect([session.state.won, isSessionOf(session, countdown), isSessionOf(session, solitaire)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(refused(loadReplay({ ...replay, moves: '2' }, { games }))).toMatchObject({ code: 'too-few', moveIndex: 0 });
  expect(refused(loadReplay(replay)).code).toBe('unknown-game');
});
