import { expect, test } from 'vitest';
import { loadReplay } from '../games.ts';
import { createSession, solitaire } from './index.ts';

function cardsOf(options, count) {
  const session = createSession(solitaire, { seed: 'run', discards: 9, ...options });
  return Array.from({ length: count }, () => (session.play('discard'), session.state.next));
}

test('the upcoming cards come first, and then those that the seed gives', () => {
  expect(cardsOf({ upcoming: '64 2 512' }, 9)).toEqual([64, 2, 512, ...cardsOf({}, 6)]);
});

test('a state shows the cards still to come, and a move has one outcome while there are any', () => {
  const start = solitaire.start({ seed: 'run', upcoming: '8 16' });
  const second = solitaire.play(start, { column: 0 }).state;
  const third = solitaire.play(second, { column: 0 }).state;
  expect([start, second, third].map(({ upcoming }) => upcoming)).toEqual([[8, 16], [16], undefined]);
  expect(solitaire.outcomes(second, { column: 0 })).toEqual([{ probability: 1, state: third }]);
  expect(solitaire.outcomes(third, { column: 0 })).toHaveLength(3);
});

test('a replay keeps the upcoming cards', () => {
  const session = createSession(solitaire, { seed: 'run', upcoming: '8 16 32' });
  session.play({ column: 1 });
  expect(loadReplay(JSON.parse(JSON.stringify(session.toReplay()))).session.state).toEqual(session.state);
});

test('the option is tidied, and left out when empty', () => {
  expect(solitaire.parseOptions({ seed: 'x', upcoming: ' 8,\t16\n2 ' }).options.upcoming).toBe('8 16 2');
  expect(solitaire.parseOptions({ seed: 'x', upcoming: ' ' })).toStrictEqual(solitaire.parseOptions({ seed: 'x' }));
});

test.each([
  ['8 3', '"3"'],
  ['8 0', '"0"'],
  [[8, 2], 'must be text'],
  ['2 '.repeat(101), 'at most 100 cards'],
  [' '.repeat(5000), 'at most 4096 characters'],
])('bad upcoming cards are refused (%#)', (upcoming, cause) => {
  const { error } = solitaire.parseOptions({ seed: 'x', upcoming });
  expect(error).toMatchObject({ code: 'bad-option', message: expect.stringContaining(cause) });
});
