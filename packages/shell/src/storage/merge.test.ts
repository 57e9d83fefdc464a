import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare } from '../base/compare.ts';
import { addDays } from '../base/days.ts';
import { checkFact } from './check.ts';
import { joinRuns, keyOf, merge, mergeAll } from './merge.ts';
import { goesOnFrom, lineOf, logMove } from './move-log.ts';

const RUNS = { seed: 22, numRuns: 400 };

// Few values, so that ties and shared beginnings are common.
const small = fc.nat(2);
const flag = fc.boolean();
const maybe = (values) => fc.option(values, { nil: undefined, freq: 2 });
const some = (values) => fc.dictionary(fc.constantFrom('a', 'b'), values, { noNullPrototype: true });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const fact = (fixed, fields) => record(fields).map((chosen) => ({ ...fixed, ...chosen }));
const names = fc.subarray(['a', 'b', 'c'], { maxLength: 2 });
const day = fc.nat(8).map((days) => addDays('2026-12-27', days));

const result = fact(
  { moves: 1, elapsed: 0, assisted: false, logLength: 0 },
  { score: small, won: flag, autoPlayed: flag, finishedAt: small },
);
const game = fact(
  {
    kind: 'game',
    id: 'g',
    slot: 's',
    mode: 'm',
    game: '2048',
    options: { seed: 'a' },
    lowerIsBetter: false,
    givenMoves: 0,
    timeLimit: 0,
  },
  {
    log: fc.array(fc.constantFrom('L', 'R', '@0 L'), { maxLength: 3 }).map((words) => words.join(' ')),
    origin: fc.constantFrom('dealt', 'practice'),
    ...Object.fromEntries(['cursor', 'elapsed', 'playedAt', 'revision', 'score'].map((name) => [name, small])),
    ...Object.fromEntries(
      ['firstAttempt', 'assisted', 'hinted', 'autoPlayed', 'isLate', 'keptGoing', 'dismissed', 'finished'].map(
        (name) => [name, flag],
      ),
    ),
    result: maybe(result),
    entry: maybe(record({ at: small, isFinal: flag })),
    review: maybe(record({ at: small, scale: small, accuracy: small, habits: some(small) })),
  },
);
const deletion = fact({ kind: 'deletion', id: 'g' }, { playedAt: small });
const progress = record({
  failures: names,
  hints: names,
  elapsed: small,
  mistakes: small,
  moves: fc.constantFrom('', 'L'),
  outcome: maybe(fc.constantFrom('solved', 'revealed', 'given-up')),
  isLate: flag,
  revision: small,
});
const daily = fact(
  { lowerIsBetter: true },
  { attempts: names, best: maybe(small), result: maybe(record({ at: small, score: small, won: flag })) },
);
const streak = fact(
  { kind: 'streak', id: 'today' },
  {
    runs: fc.array(day, { maxLength: 5 }).map((days) => joinRuns(days.map((each) => [each, each]))),
    zone: maybe(record({ day, offset: small })),
  },
);

const COPIES = {
  game,
  'game with the same moves': game.map((each) => ({ ...each, log: 'L' })),
  'game or its deletion': fc.oneof(game, deletion),
  slot: fact({ kind: 'slot', id: 's' }, { at: small, gameId: fc.constantFrom('a', 'b'), deal: maybe(game) }),
  bests: fact(
    { kind: 'bests', id: '2048', lowerIsBetter: false },
    { bests: some(record({ any: small, unassisted: maybe(small), stars: maybe(small) })) },
  ),
  day: fact({ kind: 'day', id: '2027-01-01' }, { puzzles: some(progress), dailies: some(daily) }),
  streak,
  attempt: fact(
    { kind: 'attempt', id: 'a', at: 1, puzzle: 'p', puzzleRating: 900 },
    { progress, counted: maybe(small) },
  ),
  choice: fact({ kind: 'choice', id: 'c' }, { at: small, value: fc.oneof(flag, some(small)) }),
  key: fact({ kind: 'key', id: 'k', secret: 'x'.repeat(16) }, { names }),
};

const one = (a, b) => merge(a, b)[0];
const all = (facts) => [...mergeAll(facts, () => undefined).values()];
const gamesIn = (facts) => facts.filter(({ kind }) => kind === 'game');

describe.each(Object.entries(COPIES))('copies of a %s', (_name, copy) => {
  test('merge alike in any order and grouping, and a repeat adds nothing', () => {
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        expect(merge(a, b)).toEqual(merge(b, a));
        expect(one(one(a, b), c)).toEqual(one(a, one(b, c)));
        expect(merge(a, a)).toEqual([a]);
        expect(merge(a, b).map((each) => checkFact(JSON.parse(JSON.stringify(each))))).toEqual(merge(a, b));
      }),
      RUNS,
    );
  });
});

test('no move and no result is dropped, however the copies of a game went', () => {
  const isAsGood = (a, b) =>
    a && (a.autoPlayed === b.autoPlayed ? (a.won === b.won ? a.score >= b.score : a.won) : b.autoPlayed);
  fc.assert(
    fc.property(fc.array(game, { minLength: 2, maxLength: 5 }), (copies) => {
      const kept = gamesIn(all(copies));
      for (const { log, result } of copies)
        expect(kept.some((each) => goesOnFrom(each.log, log) && (!result || isAsGood(each.result, result)))).toBe(true);
    }),
    RUNS,
  );
});

test('a game that was played on in several places becomes the same games in any order, one for each way', () => {
  const unfinished = game.map((each) => ({ ...each, result: undefined }));
  const logsById = (facts) => Object.fromEntries(gamesIn(all(facts)).map(({ id, log }) => [id, log]));
  fc.assert(
    fc.property(fc.array(unfinished, { minLength: 2, maxLength: 5 }), (copies) => {
      const logs = [...new Set(copies.map(({ log }) => log))];
      const ways = logs.filter((log) => !logs.some((other) => other !== log && goesOnFrom(other, log)));
      expect(Object.values(logsById(copies)).toSorted(compare)).toEqual(ways.toSorted(compare));
      expect(logsById(copies.toReversed())).toEqual(logsById(copies));
    }),
    RUNS,
  );
});

test('two devices that pass their facts to and fro come to hold the same', () => {
  const held = fc.array(fc.oneof({ arbitrary: game, weight: 5 }, deletion), { maxLength: 4 }).map(all);
  const byKey = (facts) => Object.fromEntries(facts.map((each) => [keyOf(each), each]));
  fc.assert(
    fc.property(held, held, (phone, laptop) => {
      for (let round = 0; round < 2; round++) {
        laptop = all([...laptop, ...phone]);
        phone = all([...phone, ...laptop]);
      }
      expect(byKey(phone)).toEqual(byKey(laptop));
    }),
    RUNS,
  );
});

test('the copy that was played last stays in its slot when a game becomes two', () => {
  const [base] = fc.sample(game, { seed: 1, numRuns: 1 });
  const played = (log, playedAt) => [
    { ...base, log, playedAt },
    { kind: 'slot', id: 's', at: playedAt, gameId: 'g' },
  ];
  for (const [earlier, last] of [
    ['L L', 'L R'],
    ['L R', 'L L'],
  ]) {
    const facts = all([...played(earlier, 1), ...played(last, 2)]);
    const { gameId } = facts.find(({ kind }) => kind === 'slot');
    expect(gamesIn(facts).find(({ id }) => id === gameId).log).toBe(last);
  }
});

test('a deletion removes the copies that it knew, and one that was played on afterwards comes back', () => {
  fc.assert(
    fc.property(game, deletion, (copy, gone) => {
      expect(gamesIn(all([copy, gone])).map(({ log }) => log)).toEqual(copy.playedAt > gone.playedAt ? [copy.log] : []);
    }),
    RUNS,
  );
});

test('a streak has exactly the days that either copy kept', () => {
  const has = ({ runs }, date) => runs.some(([first, last]) => first <= date && date <= last);
  fc.assert(
    fc.property(streak, streak, day, (a, b, date) => {
      expect(has(one(a, b), date)).toBe(has(a, date) || has(b, date));
    }),
    RUNS,
  );
});

test('a log keeps the moves that were taken back, and ends with those that stand', () => {
  const log = logMove(logMove('L U', 'R', 2, 2), 'D', 1, 3);
  expect([log, lineOf(log)]).toEqual(['L U R @1 D', ['L', 'D']]);
});

test.each([
  [{ kind: 'heart', id: 'a' }, { kind: 'newer' }],
  [{ kind: 'choice', id: 'a', format: 2 }, { kind: 'newer' }],
  [{ kind: 'local', id: 'a', at: 1, value: 1 }, { kind: 'newer' }],
  [
    { kind: 'choice', id: 'a', at: 'noon', value: true },
    { kind: 'damaged', place: 'at' },
  ],
  [7, { kind: 'damaged', place: 'kind' }],
])('%j from outside is no fact', (value, fault) => {
  expect(checkFact(value)).toEqual(fault);
});
