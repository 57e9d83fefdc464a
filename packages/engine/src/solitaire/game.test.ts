import { describe, expect, test } from 'vitest';
import { accepted, after, at, chiSquared, refused } from '../testing/helpers.ts';
import { solitaire } from './game.ts';

const FULL = '2 4 2 4 2 4 2 4';
const layFirst = (column, card, options) =>
  solitaire.play(at(solitaire, `${column}/././. | ${card} 8`, options), { column: 0 });

test('a game opens with four empty columns and a hand of 2 and 2', () => {
  const state = solitaire.start({ seed: 'a' });
  expect(solitaire.formatPosition(state)).toBe('./././. | 2 2');
  expect(solitaire.pieces(state)).toEqual([
    { id: 1, value: 2, column: -1, row: 0 },
    { id: 2, value: 2, column: -1, row: 1 },
  ]);
});

describe('laying a card', () => {
  test.each([
    ['8 4 2', 2, '16', 68],
    ['4 8', 4, '4 8 4', 0],
    [FULL, 4, '2 4 2 4 2 4 2 8', 8],
    ['4 4', 2, '4 4 2', 0],
    ['4 4', 4, '4 8', 8],
  ])('%s takes %i and becomes %s for %i points', (column, card, expected, points) => {
    const { state } = accepted(layFirst(column, card));
    expect([state.columns[0].join(' '), state.score, state.current]).toEqual([expected, points, 8]);
  });

  test('a full column refuses any other card', () => {
    expect(refused(layFirst(FULL, 2))).toEqual({ code: 'column-full', message: 'column 1 is full', column: 0 });
    expect(layFirst(FULL, 2, { height: 9 }).ok).toBe(true);
  });

  test('a chain is told one merge at a time, and then the hand advances', () => {
    const { state, events } = accepted(layFirst('8 4 2', 2));
    expect(events).toEqual([
      { type: 'moved', id: 4, column: 0, row: 3 },
      { type: 'merged', id: 6, value: 4, column: 0, row: 2, from: [3, 4], points: 4, chain: 1 },
      { type: 'merged', id: 7, value: 8, column: 0, row: 1, from: [2, 6], points: 16, chain: 2 },
      { type: 'merged', id: 8, value: 16, column: 0, row: 0, from: [1, 7], points: 48, chain: 3 },
      { type: 'moved', id: 5, column: -1, row: 0 },
      { type: 'appeared', id: 9, value: state.next, column: -1, row: 1 },
    ]);
  });
});

describe('drawing', () => {
  test.each([
    ['./././. | 2 64', [2, 4, 8]],
    ['8 4 2/././. | 2 2', [2, 4, 8, 16]],
    ['././32/. | 2 2', [2, 4, 8, 16, 32]],
    ['./././1024 | 2 2', [2, 4, 8, 16, 32, 64]],
  ])('after a move in %s the new card is any of %j alike', (position, cards) => {
    const outcomes = solitaire.outcomes(at(solitaire, position), { column: 0 });
    expect(outcomes.map(({ state, probability }) => [state.next, probability])).toEqual(
      cards.map((card) => [card, 1 / cards.length]),
    );
    const counts = cards.map(() => 0);
    for (let seed = 0; seed < 2000; seed++)
      counts[cards.indexOf(after(solitaire, at(solitaire, position, { seed }), '1').next)]++;
    // The 99.9th percentile at 5 degrees of freedom.
    expect(
      chiSquared(
        counts,
        outcomes.map(({ probability }) => probability),
      ),
    ).toBeLessThan(20.5);
  });

  test('a discard throws the current card away, while any is left', () => {
    const { state, events } = accepted(solitaire.play(at(solitaire, '8/././. | 2 4', { discards: 1 }), 'discard'));
    expect(state).toMatchObject({ columns: [[8], [], [], []], current: 4, discardsLeft: 0, moveCount: 1, score: 0 });
    expect(events[0]).toEqual({ type: 'removed', id: 2 });
    expect(refused(solitaire.play(state, 'discard')).code).toBe('no-discards');
  });
});

describe('endings', () => {
  const crowded = (first, hand, options) => at(solitaire, `${first}/${FULL}/${FULL}/${FULL} | ${hand}`, options);

  test('reaching the target wins and ends the game', () => {
    expect(accepted(layFirst('1024 512 256 128 64', 64)).state).toMatchObject({ won: true, over: true });
    expect(accepted(layFirst('64', 64, { target: 128 })).state).toMatchObject({ won: true, over: true });
    expect(accepted(layFirst('64', 64)).state).toMatchObject({ won: false, over: false });
  });

  test('a position is judged at once', () => {
    expect(crowded(FULL, '2 4')).toMatchObject({ won: false, over: true });
    expect(crowded(FULL, '4 2').over).toBe(false);
    expect(at(solitaire, '2048/././. | 2 2')).toMatchObject({ won: true, over: true });
  });

  test('a loss is judged after the chain has finished and the hand has advanced', () => {
    expect(after(solitaire, crowded(FULL, '4 2'), '1').over).toBe(true);
    expect(after(solitaire, crowded(FULL, '4 8'), '1').over).toBe(false);
    expect(after(solitaire, crowded('2 4 2 4 2 4 8 4', '4 2'), '1').over).toBe(false);
  });

  test('a discard puts a loss off', () => {
    const state = crowded(FULL, '2 8', { discards: 1 });
    expect(solitaire.legalMoves(state)).toEqual(['discard']);
    expect(after(solitaire, state, 'X')).toMatchObject({ won: false, over: true });
  });
});

describe('options', () => {
  test('the defaults are filled in', () => {
    expect(solitaire.parseOptions({ seed: 1 }).options).toStrictEqual({
      seed: '1',
      height: 8,
      discards: 0,
      target: 2048,
    });
  });

  test.each([
    ...[4, 13].map((height) => [{ height }, 'bad-option', 'height must be a whole number from 5 to 12']),
    ...[-1, 10].map((discards) => [{ discards }, 'bad-option', 'discards must be a whole number from 0 to 9']),
    ...[64, 200].map((target) => [{ target }, 'bad-option', 'target must be a power of two, 128 or more']),
    [{ position: `${FULL}/././. | 2 2`, height: 7 }, 'bad-position', 'column 1 has 8 cards, but height is 7'],
    [{ position: '2/./. | 2 2' }, 'bad-position', '4 columns, not 3'],
    [{ position: '2/././.' }, 'bad-position', 'one | between'],
    [{ position: '2/././. | 2' }, 'bad-position', 'the hand must be two cards'],
    [{ position: '2/././. | 2 2 2' }, 'bad-position', 'the hand must be two cards'],
    [{ position: '2/././. | 2 3' }, 'bad-position', '"3" in the hand'],
    [{ position: '2 . 4/././. | 2 2' }, 'bad-position', 'column 1 has a gap'],
    [{ position: '2//./. | 2 2' }, 'bad-position', 'column 2 is blank'],
  ])('%j is refused', (given, code, message) => {
    expect(refused(solitaire.parseOptions({ seed: 'a', ...given }))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });
});
